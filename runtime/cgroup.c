/* cgroup.c - finds the memory limit along the paths of /proc/self/cgroup.

   Each line there is ID:CONTROLLERS:PATH, with no controllers for version 2.  A container often
   sees only the last part of its path, mounted as the root, so every ancestor is tried.  */
#include "cgroup.h"

#include "stream.h"
#include "text.h"

#define MOUNTS "/sys/fs/cgroup"

/* A test links in the name of a folder of mock files.  Otherwise this is null.  */
extern const char cgroup_mock_root[] __attribute__((weak));

static const char *root(void) {
  return cgroup_mock_root != NULL ? cgroup_mock_root : "";
}

/* Reads what fits of the file at PATH, and ends it with a NUL.  */
static void read_file(struct text *path, char *contents, size_t size) {
  size_t length = 0;
  long file = system_call(SYS_OPEN, (uintptr_t)text_string(path), O_RDONLY, 0, 0);
  if (file >= 0) {
    for (long got; (got = stream_read((int)file, contents + length, size - 1 - length)) > 0;)
      length += got;
    system_call(SYS_CLOSE, file, 0, 0, 0);
  }
  contents[length] = '\0';
}

static size_t read_limit(struct text *path) {
  char contents[32];
  read_file(path, contents, sizeof contents);
  const char *end = contents;
  size_t limit = text_read_size(&end);
  return end != contents && (*end == '\n' || *end == '\0') ? limit : SIZE_MAX;
}

/* The least FILE of GROUP and its ancestors, in the hierarchy that is mounted as NAME.  */
static size_t least_limit(const char *name, const char *group, const char *file) {
  struct text path;
  path.length = 0;
  text_add(&path, "%s" MOUNTS "/%s", root(), name);
  size_t least = SIZE_MAX;
  for (const char *rest = group;; rest++) {
    if (*rest == '/' || *rest == '\0') {
      size_t folder = path.length;
      text_add(&path, "/%s", file);
      least = smaller(least, read_limit(&path));
      path.length = folder;
      if (*rest == '\0' || rest[1] == '\0')
        return least;
    }
    text_add_byte(&path, *rest);
  }
}

/* Whether WORD is one of the parts into which SEPARATOR divides TEXT.  */
static bool has_part(const char *text, char separator, const char *word) {
  for (const char *next = text; *next != '\0'; next++) {
    const char *end = next == text || next[-1] == separator ? text_after(next, word) : NULL;
    if (end != NULL && (*end == separator || *end == '\0'))
      return true;
  }
  return false;
}

static size_t limit_of(const char *controllers, const char *group) {
  if (*group != '/' || has_part(group, '/', "..")) /* Outside our namespace, and out of sight.  */
    return SIZE_MAX;
  if (*controllers == '\0') /* Beside version 1, it is mounted one level down.  */
    return smaller(least_limit(".", group, "memory.max"),
                   least_limit("unified", group, "memory.max"));
  if (!has_part(controllers, ',', "memory"))
    return SIZE_MAX;
  /* Controllers that share a hierarchy have it under their joint name, or each its own.  */
  size_t limit = least_limit("memory", group, "memory.limit_in_bytes");
  return limit != SIZE_MAX ? limit : least_limit(controllers, group, "memory.limit_in_bytes");
}

/* Gives the text at *REST up to SEPARATOR, and steps over both.  */
static char *take_until(char **rest, char separator) {
  char *start = *rest, *end = start;
  while (*end != separator && *end != '\0')
    end++;
  *rest = *end == separator ? end + 1 : end;
  *end = '\0';
  return start;
}

size_t cgroup_memory_limit(void) {
  static char lines[64 * KIB]; /* Enough for every controller to have the longest path.  */
  struct text path;
  path.length = 0;
  text_add(&path, "%s/proc/self/cgroup", root());
  read_file(&path, lines, sizeof lines);

  size_t least = SIZE_MAX;
  for (char *rest = lines; *rest != '\0';) {
    char *line = take_until(&rest, '\n');
    take_until(&line, ':');
    const char *controllers = take_until(&line, ':');
    least = smaller(least, limit_of(controllers, line));
  }
  return least;
}
