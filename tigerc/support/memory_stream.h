/* memory_stream.h - a stream that writes to memory.  It is fatal if there is none left.  */
#ifndef TIGERC_SUPPORT_MEMORY_STREAM_H
#define TIGERC_SUPPORT_MEMORY_STREAM_H

#include <stdio.h>

#include "support/fatal.h"

/* It must not move while it is open.  */
struct memory_stream {
  struct holding holding;
  FILE *file;
  char *text; /* With a NUL after it.  Good from a flush up to the next write.  */
  size_t length;
};

FILE *memory_stream_open(struct memory_stream *stream);
/* Gives TEXT.  */
char *memory_stream_flush(struct memory_stream *stream);
void memory_stream_free(struct memory_stream *stream);

#endif
