/* capture.c - a printer that writes to memory.  */
#include "inspect/capture.h"

struct printer *capture_begin(struct capture *capture) {
  *capture = (struct capture){.printer.arena = &capture->arena};
  capture->printer.out = memory_stream_open(&capture->stream);
  return &capture->printer;
}

void capture_end(struct capture *capture) {
  capture->text = memory_stream_flush(&capture->stream);
  capture->length = capture->stream.length;
}

void capture_free(struct capture *capture) {
  memory_stream_free(&capture->stream);
  arena_free(&capture->arena);
}
