/* record.c - the JSON of the HTML report.  */
#include "inspect/record.h"

#include <string.h>

/* No `<' is left to end the element around the record.  */
void record_bytes(FILE *out, const char *bytes, size_t length) {
  fputc('"', out);
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)bytes[i];
    if (byte == '\n')
      fputs("\\n", out);
    else if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '<')
      fprintf(out, "\\u%04x", byte);
    else
      fputc(byte, out);
  }
  fputc('"', out);
}

void record_text(FILE *out, const char *before, const char *text) {
  fputs(before, out);
  record_bytes(out, text, strlen(text));
}

void record_numbers(FILE *out, const char *key, const int *numbers, int count) {
  fprintf(out, "\"%s\":[", key);
  for (int i = 0; i < count; i++)
    fprintf(out, "%s%d", record_comma(i), numbers[i]);
  fputs("],", out);
}

void record_begin(FILE *out, const char *name, const struct proc *proc) {
  fprintf(out, "<script type=\"application/json\" id=\"data-%s-", name);
  if (proc == NULL)
    fputs("all\">", out);
  else
    fprintf(out, "%d\">", proc->id);
}

void record_end(FILE *out) {
  fputs("</script>\n", out);
}

void record_close_with_text(FILE *out, struct capture *capture) {
  fputs("\"text\":", out);
  record_bytes(out, capture->text, capture->length);
  fputc('}', out);
  capture_free(capture);
}

/* Each is a line of the text, from 0, and a further source line that it has code from.  */
static void write_mentions(FILE *out, const struct capture *capture) {
  fputs("\"mentions\":[", out);
  int row = 0;
  long offset = 0;
  VEC_EACH(mention, capture->printer.mentions) {
    for (; offset < mention.offset; offset++)
      row += capture->text[offset] == '\n';
    fprintf(out, "%s[%d,%d]", record_comma(mention_index), row, mention.line);
  }
  fputs("],", out);
}

void record_close_with_dump(FILE *out, struct capture *capture) {
  write_mentions(out, capture);
  fputs("\"origins\":[", out);
  int next_mark = 0, origin = 0;
  for (size_t start = 0; start < capture->length;
       start += strcspn(capture->text + start, "\n") + 1) {
    while (next_mark < capture->printer.marks.count &&
           (size_t)capture->printer.marks.at[next_mark].offset <= start)
      origin = capture->printer.marks.at[next_mark++].line;
    fprintf(out, "%s%d", record_comma(start > 0), origin);
  }
  fputs("],", out);
  record_close_with_text(out, capture);
}
