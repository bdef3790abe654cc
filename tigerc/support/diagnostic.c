/* diagnostic.c - collects errors and warnings, and writes them as GCC does.  */
#include "support/diagnostic.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
  MOST_DIAGNOSTICS = 10000,
  LONGEST_MESSAGE = 1000,
  /* A long line is cut to this many bytes on either side of the caret.  */
  EXCERPT_REACH = 120,
};

/* Collecting.  */

PRINTF_LIKE(3, 0)
static struct remark new_remark(struct diagnostics *diag, struct span span, const char *format,
                                va_list arguments) {
  char text[LONGEST_MESSAGE];
  bool cut = vsnprintf(text, sizeof text, format, arguments) >= (int)sizeof text;
  return (struct remark){span, arena_printf(diag->arena, "%s%s", text, cut ? "..." : "")};
}

PRINTF_LIKE(5, 0)
static void add(struct diagnostics *diag, enum fault fault, const char *warning, struct span span,
                const char *format, va_list arguments) {
  if (fault != FAULT_NONE && (diag->status == FAULT_NONE || fault < diag->status))
    diag->status = fault;
  diag->dropped = diag->list.count == MOST_DIAGNOSTICS;
  if (diag->dropped) {
    diag->omitted++;
    return;
  }
  struct diagnostic diagnostic = {.remark = new_remark(diag, span, format, arguments),
                                  .severity =
                                      fault != FAULT_NONE ? SEVERITY_ERROR : SEVERITY_WARNING,
                                  .warning = warning,
                                  .serial = diag->list.count};
  VEC_PUSH(diag->arena, diag->list, diagnostic);
}

void diag_error(struct diagnostics *diag, enum fault fault, struct span span, const char *format,
                ...) {
  va_list arguments;
  va_start(arguments, format);
  add(diag, fault, NULL, span, format, arguments);
  va_end(arguments);
}

void diag_warning(struct diagnostics *diag, const char *name, struct span span, const char *format,
                  ...) {
  int warning = warning_find(name);
  if (warning < 0)
    internal_error("the warning '%s' is not in the table", name);
  if (!warning_is_enabled(&diag->options.warnings, warning)) {
    diag->dropped = true;
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  add(diag, warning_is_error(&diag->options.warnings, warning) ? FAULT_OTHER : FAULT_NONE, name,
      span, format, arguments);
  va_end(arguments);
}

void diag_note(struct diagnostics *diag, struct span span, const char *format, ...) {
  if (span.at.line == 0 || diag->dropped)
    return;
  va_list arguments;
  va_start(arguments, format);
  struct remark note = new_remark(diag, span, format, arguments);
  va_end(arguments);
  VEC_PUSH(diag->arena, VEC_LAST(diag->list).notes, note);
}

/* The part of a line that is shown.  */

static const struct {
  const char *name, *color;
} severities[] = {
    [SEVERITY_ERROR] = {"error", "\33[01;31m"},
    [SEVERITY_WARNING] = {"warning", "\33[01;35m"},
    [SEVERITY_NOTE] = {"note", "\33[01;36m"},
};

static bool ends_line(const struct source *source, int offset) {
  return offset >= source->length || source->text[offset] == '\n' || source->text[offset] == '\r';
}

static bool starts_line(const struct source *source, int offset) {
  return offset <= source_start(source) || ends_line(source, offset - 1);
}

/* Where the excerpt of the line around OFFSET begins.  */
static int excerpt_begin(const struct source *source, int offset) {
  int begin = offset;
  while (!starts_line(source, begin) && offset - begin < EXCERPT_REACH)
    begin--;
  while (!starts_line(source, begin) && begin < offset && (source->text[begin] & 0xc0) == 0x80)
    begin++;
  return begin;
}

/* How many columns of SPAN are underlined: at least one, and none past its first line.  */
static int underlined_columns(const struct source *source, struct span span) {
  struct position at = span.at;
  int offset = span.begin;
  while (offset < span.end && offset - span.begin < EXCERPT_REACH && !ends_line(source, offset))
    source_step(source, &offset, &at);
  return at.column > span.at.column ? at.column - span.at.column : 1;
}

/* Text.  */

static const char *escape(const struct diagnostics *diag, const char *sequence) {
  return diag->options.color ? sequence : "";
}

/* Writes the characters from *OFFSET up to END or the end of the line.  Tabs become spaces, and
   what could upset a terminal becomes `?'.  */
static void print_characters(FILE *out, const struct source *source, int *offset, int end,
                             struct position *at) {
  while (*offset < end && !ends_line(source, *offset)) {
    const char *text = source->text + *offset;
    int code, length = utf8_decode(text, &code), column = at->column;
    source_step(source, offset, at);
    if (code == '\t')
      fprintf(out, "%*s", at->column - column, "");
    else if (code < ' ' || (code > '~' && (length == 1 || code < 0xa0)))
      fputc('?', out);
    else
      fwrite(text, 1, (size_t)length, out);
  }
}

static void print_excerpt(const struct diagnostics *diag, FILE *out, struct span span,
                          const char *color) {
  const struct source *source = diag->source;
  const char *plain = escape(diag, "\33[m");
  int offset = excerpt_begin(source, span.begin), last = span.begin + EXCERPT_REACH;
  const char *cut = starts_line(source, offset) ? "" : "...";
  int margin = fprintf(out, "%5d ", span.at.line);
  fprintf(out, "| %s", cut);

  struct position at = {span.at.line, 1};
  print_characters(out, source, &offset, span.begin, &at);
  int indent = (int)strlen(cut) + at.column - 1;
  at = span.at;
  fputs(color, out);
  print_characters(out, source, &offset, span.end < last ? span.end : last, &at);
  fputs(plain, out);
  print_characters(out, source, &offset, last, &at);
  fputs(ends_line(source, offset) ? "\n" : "...\n", out);

  fprintf(out, "%*s| %*s%s^", margin, "", indent, "", color);
  for (int i = underlined_columns(source, span); i > 1; i--)
    fputc('~', out);
  fprintf(out, "%s\n", plain);
}

static void print_text(const struct diagnostics *diag, FILE *out, enum severity severity,
                       struct remark remark, const char *warning) {
  const char *color = escape(diag, severities[severity].color), *plain = escape(diag, "\33[m");
  fprintf(out, "%s%s:%d:%d:%s %s%s:%s %s", escape(diag, "\33[01m"), diag->source->name,
          remark.span.at.line, remark.span.at.column, plain, color, severities[severity].name,
          plain, remark.text);
  if (warning != NULL)
    fprintf(out, " [%s%s%s]", color, warning, plain);
  fputc('\n', out);
  print_excerpt(diag, out, remark.span, color);
}

static void print_all_text(const struct diagnostics *diag, FILE *out) {
  VEC_EACH(item, diag->list) {
    print_text(diag, out, item.severity, item.remark, item.warning);
    VEC_EACH(note, item.notes)
      print_text(diag, out, SEVERITY_NOTE, note, NULL);
  }
  if (diag->omitted > 0)
    fprintf(out, "tigerc: %d more diagnostics are not shown\n", diag->omitted);
}

/* JSON, with the member names that GCC uses.  */

static void print_json_string(FILE *out, const char *text) {
  fputc('"', out);
  while (*text != '\0') {
    int code, length = utf8_decode(text, &code);
    if (code == '"' || code == '\\')
      fprintf(out, "\\%c", code);
    else if (length == 1 && (code < ' ' || code > '~'))
      fprintf(out, "\\u%04x", (unsigned)code);
    else
      fwrite(text, 1, (size_t)length, out);
    text += length;
  }
  fputc('"', out);
}

static void print_json_place(FILE *out, const char *key, const char *file, int line, int column) {
  fprintf(out, "\"%s\": {\"file\": ", key);
  print_json_string(out, file);
  fprintf(out, ", \"line\": %d, \"column\": %d}", line, column);
}

static void print_json_members(const struct diagnostics *diag, FILE *out, enum severity severity,
                               struct remark remark) {
  struct position at = remark.span.at;
  fprintf(out, "\"kind\": \"%s\", \"message\": ", severities[severity].name);
  print_json_string(out, remark.text);
  fputs(", \"locations\": [{", out);
  print_json_place(out, "caret", diag->source->name, at.line, at.column);
  fputs(", ", out);
  print_json_place(out, "finish", diag->source->name, at.line,
                   at.column + underlined_columns(diag->source, remark.span) - 1);
  fputs("}]", out);
}

static void print_all_json(const struct diagnostics *diag, FILE *out) {
  fputc('[', out);
  VEC_EACH(item, diag->list) {
    fputs(item_index == 0 ? "{" : ",\n {", out);
    print_json_members(diag, out, item.severity, item.remark);
    if (item.warning != NULL)
      fprintf(out, ", \"option\": \"%s\"", item.warning);
    fputs(", \"children\": [", out);
    VEC_EACH(note, item.notes) {
      fputs(note_index == 0 ? "{" : ", {", out);
      print_json_members(diag, out, SEVERITY_NOTE, note);
      fputc('}', out);
    }
    fputs("]}", out);
  }
  fputs("]\n", out);
}

static int compare_places(const void *left, const void *right) {
  const struct diagnostic *a = left, *b = right;
  int distance = a->remark.span.begin - b->remark.span.begin;
  return distance != 0 ? distance : a->serial - b->serial;
}

int diag_finish(struct diagnostics *diag, FILE *out) {
  if (diag->list.count > 1)
    qsort(diag->list.at, (size_t)diag->list.count, sizeof *diag->list.at, compare_places);

  /* Standard error has no buffer, and would make a system call for each character.  */
  char *text;
  size_t length;
  FILE *buffer = open_memstream(&text, &length);
  if (buffer == NULL)
    fatal_error("memory exhausted");
  if (diag->options.format == FORMAT_JSON)
    print_all_json(diag, buffer);
  else
    print_all_text(diag, buffer);
  if (fclose(buffer) != 0)
    fatal_error("memory exhausted");
  fwrite(text, 1, length, out);
  free(text);
  return (int)diag->status;
}
