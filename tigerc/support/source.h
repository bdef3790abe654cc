/* source.h - the text of a program, and places in it.  */
#ifndef TIGERC_SUPPORT_SOURCE_H
#define TIGERC_SUPPORT_SOURCE_H

#include "support/arena.h"

struct source {
  const char *name; /* As the user gave it; "<stdin>" for standard input.  */
  const char *text; /* With a NUL after the last byte.  */
  int length;
};

/* Both count from 1.  Line 0 is nowhere: code that the compiler made up.  */
struct position {
  int line, column;
};

/* The bytes from BEGIN up to END, and the position of the first.  */
struct span {
  int begin, end;
  struct position at;
};

/* Reads the file PATH, or standard input for "-".  A file that cannot be read is fatal.  */
struct source source_read(struct arena *arena, const char *path);

#endif
