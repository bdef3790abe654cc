/* printer.h - where dumps go: a stream that can remember which source line each of its lines
   came from.  */
#ifndef TIGERC_SUPPORT_PRINTER_H
#define TIGERC_SUPPORT_PRINTER_H

#include <stdio.h>

#include "support/source.h"
#include "support/vec.h"

/* The text from OFFSET in the stream up to the next mark came from source line LINE.  */
struct printer_mark {
  long offset;
  int line;
};

struct printer {
  FILE *out;
  struct arena *arena; /* Holds MARKS; null if nobody wants them.  */
  VEC(struct printer_mark) marks;
};

/* Starts a line that came from AT, indented by DEPTH levels.  The caller ends it.  */
void printer_line(struct printer *printer, struct position at, int depth);

/* Writes LENGTH bytes as a Tiger string literal in printable ASCII.  */
void print_string_literal(FILE *out, const char *text, int length);

#endif
