/* diagnostic_json.c - diagnostics as one JSON array, with the member names that GCC uses.  */
#include "support/diagnostic_formats.h"
#include "support/json.h"

/* How many columns of SPAN are underlined: at least one, and none past its first line.  */
static int underlined_columns(const struct source *source, struct span span) {
  struct position at = span.at;
  int offset = span.begin;
  while (offset < span.end && offset - span.begin < EXCERPT_REACH &&
         !source_ends_line(source, offset))
    source_step(source, &offset, &at);
  return at.column > span.at.column ? at.column - span.at.column : 1;
}

static void print_place(FILE *out, const char *key, const struct source *file, int line,
                        int column) {
  fprintf(out, "\"%s\": {\"file\": ", key);
  json_print_string(out, file->name);
  fprintf(out, ", \"line\": %d, \"column\": %d}", line - file->lines_before, column);
}

static void print_members(const struct diagnostics *diag, FILE *out, enum severity severity,
                          struct remark remark) {
  struct position at = remark.span.at;
  const struct source *file = source_at(diag->source, at.line);
  fprintf(out, "\"kind\": \"%s\", \"message\": ", severity_name(severity));
  json_print_string(out, remark.text);
  fputs(", \"locations\": [{", out);
  print_place(out, "caret", file, at.line, at.column);
  fputs(", ", out);
  print_place(out, "finish", file, at.line, at.column + underlined_columns(file, remark.span) - 1);
  fputs("}]", out);
}

void diag_print_json(const struct diagnostics *diag, FILE *out) {
  fputc('[', out);
  VEC_EACH(item, diag->list) {
    fputs(item_index == 0 ? "{" : ",\n {", out);
    print_members(diag, out, item.severity, item.remark);
    if (item.warning != NULL)
      fprintf(out, ", \"option\": \"%s\"", item.warning);
    fputs(", \"children\": [", out);
    VEC_EACH(note, item.notes) {
      fputs(note_index == 0 ? "{" : ", {", out);
      print_members(diag, out, SEVERITY_NOTE, note);
      fputc('}', out);
    }
    fputs("]}", out);
  }
  fputs("]\n", out);
}
