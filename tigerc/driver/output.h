/* output.h - files that the user asked for.  Each appears whole or not at all: it is written under
   a temporary name in its own folder, and then renamed.  Every failure here is fatal.  */
#ifndef TIGERC_DRIVER_OUTPUT_H
#define TIGERC_DRIVER_OUTPUT_H

#include <stdio.h>
#include <sys/types.h>

#include "support/arena.h"

enum { MODE_DATA = 0666, MODE_EXECUTABLE = 0777 };

struct output {
  FILE *stream;
  const char *path;
  /* TEMPORARY will replace TARGET.  Both are null for a device or a pipe, which is written in
     place.  */
  const char *temporary, *target;
};

/* Refuses a PATH that leads to the same file as INPUT.  Either may be "-".  */
void output_protect(const char *path, const char *input);

/* PATH "-" is standard output.  ARENA must last until cleanup_run.  */
struct output output_open(struct arena *arena, const char *path, mode_t mode);
void output_commit(struct output *output);

/* Makes PATH a copy of the file FROM.  */
void output_copy(struct arena *arena, const char *from, const char *path, mode_t mode);

/* Flushes standard output, and reports any write to it that has failed.  */
void output_flush_standard(void);

#endif
