/* memory_stream.c - open_memstream, with its failures and its ownership settled.  */
#include "support/memory_stream.h"

#include <stdlib.h>

static void release(struct holding *holding) {
  memory_stream_free((struct memory_stream *)holding);
}

FILE *memory_stream_open(struct memory_stream *stream) {
  *stream = (struct memory_stream){0};
  stream->file = open_memstream(&stream->text, &stream->length);
  if (stream->file == NULL)
    fatal_error("memory exhausted");
  holding_take(&stream->holding, release);
  return stream->file;
}

char *memory_stream_flush(struct memory_stream *stream) {
  if (fflush(stream->file) != 0 || ferror(stream->file) || stream->text == NULL)
    fatal_error("memory exhausted");
  return stream->text;
}

void memory_stream_free(struct memory_stream *stream) {
  holding_drop(&stream->holding);
  fclose(stream->file);
  free(stream->text);
}
