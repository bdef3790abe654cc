/* errors.h - the system's errors in words.  */
#ifndef TIGER_ERRORS_H
#define TIGER_ERRORS_H

/* As strerror, for those that writing or replacing a file may meet.  */
const char *error_text(int error);

#endif
