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

static void print_place(FILE *out, const char *key, const char *file, int line, int column) {
  fprintf(out, "\"%s\": {\"file\": ", key);
  json_print_string(out, file);
  fprintf(out, ", \"line\": %d, \"column\": %d}", line, column);
}

static void print_members(const struct diagnostics *diag, FILE *out, enum severity severity,
                          struct remark remark) {
  struct position at = remark.span.at;
  fprintf(out, "\"kind\": \"%s\", \"message\": ", severity_name(severity));
  json_print_string(out, remark.text);
  fputs(", \"locations\": [{", out);
  print_place(out, "caret", diag->source->name, at.line, at.column);
  fputs(", ", out);
  print_place(out, "finish", diag->source->name, at.line,
              at.column + underlined_columns(diag->source, remark.span) - 1);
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
