/* path.h - the parts of a file's path.  The strings that they give point into PATH.  */
#ifndef TIGERC_SUPPORT_PATH_H
#define TIGERC_SUPPORT_PATH_H

#include <string.h>

/* What follows the last slash.  The C libraries disagree about `basename'.  */
static inline const char *path_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash != NULL ? slash + 1 : path;
}

/* Of what comes before that, with its slash.  */
static inline int path_folder_length(const char *path) {
  return (int)(path_name(path) - path);
}

/* The last dot of the file's own name and what follows it, or an empty string.  */
static inline const char *path_suffix(const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  return dot != NULL ? dot : strchr(path, '\0');
}

#endif
