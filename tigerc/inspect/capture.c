/* capture.c - a printer that writes to memory.  */
#include "inspect/capture.h"

#include <stdbool.h>
#include <stdlib.h>

struct printer *capture_begin(struct capture *capture) {
  *capture = (struct capture){.printer.arena = &capture->arena};
  capture->printer.out = open_memstream(&capture->text, &capture->length);
  if (capture->printer.out == NULL)
    fatal_error("memory exhausted");
  return &capture->printer;
}

void capture_end(struct capture *capture) {
  bool failed = ferror(capture->printer.out);
  if (fclose(capture->printer.out) != 0 || failed || capture->text == NULL)
    fatal_error("memory exhausted");
}

void capture_free(struct capture *capture) {
  free(capture->text);
  arena_free(&capture->arena);
}
