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
  struct arena *arena; /* Holds MARKS and MENTIONS; null if nobody wants them.  */
  VEC(struct printer_mark) marks;
  VEC(struct printer_mark) mentions; /* Places within lines that came from elsewhere.  */
};

/* Starts a line that came from AT, indented by DEPTH levels.  The caller ends it.  */
void printer_line(struct printer *printer, struct position at, int depth);

/* Notes that the line being written has code from AT too.  */
void printer_mention(struct printer *printer, struct position at);

/* Writes LENGTH bytes as a Tiger string literal in printable ASCII.  */
void print_string_literal(FILE *out, const char *text, int length);

#endif
