/* record.c - the JSON of the HTML report.  */
#include "inspect/record.h"

#include <string.h>

/* The playground writes megabytes of records for each key that is pressed, so the two commonest
   things in them go round printf.  */

/* No `<' is left to end the element around the record.  */
static bool is_plain(unsigned char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '<';
}

void record_bytes(FILE *out, const char *bytes, size_t length) {
  static const char digits[] = "0123456789abcdef";
  enum { LONGEST_ESCAPE = 6 };
  char piece[BUFSIZ], *end = piece;
  *end++ = '"';
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)bytes[i];
    if (is_plain(byte)) {
      *end++ = (char)byte;
    } else if (byte == '\n' || byte == '"') {
      *end++ = '\\';
      *end++ = byte == '\n' ? 'n' : '"';
    } else {
      const char escape[LONGEST_ESCAPE] = {
          '\\', 'u', '0', '0', digits[byte / 16], digits[byte % 16]};
      memcpy(end, escape, sizeof escape);
      end += sizeof escape;
    }
    if (piece + sizeof piece - end < LONGEST_ESCAPE) {
      fwrite(piece, 1, (size_t)(end - piece), out);
      end = piece;
    }
  }
  *end++ = '"';
  fwrite(piece, 1, (size_t)(end - piece), out);
}

/* The item INDEX of a list.  */
static void write_line_number(FILE *out, int index, unsigned line) {
  char text[sizeof ",4294967295"], *start = text + sizeof text;
  do
    *--start = (char)('0' + line % 10);
  while ((line /= 10) > 0);
  if (index > 0)
    *--start = ',';
  fwrite(start, 1, (size_t)(text + sizeof text - start), out);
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
    write_line_number(out, start > 0, (unsigned)origin);
  }
  fputs("],", out);
  record_close_with_text(out, capture);
}
