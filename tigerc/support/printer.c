/* printer.c - where dumps go.  */
#include "support/printer.h"

/* Deeper lines are indented no further, or a long sum would print quadratically many spaces.  */
enum { DEEPEST_INDENT = 60 };

void printer_line(struct printer *printer, struct position at, int depth) {
  if (printer->arena != NULL)
    VEC_PUSH(printer->arena, printer->marks, (struct printer_mark){ftell(printer->out), at.line});
  if (depth > 0)
    fprintf(printer->out, "%*s", 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "");
}

void printer_mention(struct printer *printer, struct position at) {
  if (printer->marks.count > 0 && VEC_LAST(printer->marks).line != at.line)
    VEC_PUSH(printer->arena, printer->mentions,
             (struct printer_mark){ftell(printer->out), at.line});
}

void print_string_literal(FILE *out, const char *text, int length) {
  fputc('"', out);
  for (int i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)text[i];
    if (byte == '"' || byte == '\\')
      fprintf(out, "\\%c", byte);
    else if (byte == '\n')
      fputs("\\n", out);
    else if (byte == '\t')
      fputs("\\t", out);
    else if (byte < ' ' || byte > '~')
      fprintf(out, "\\%03d", byte);
    else
      fputc(byte, out);
  }
  fputc('"', out);
}
