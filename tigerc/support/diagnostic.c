/* diagnostic.c - collects errors and warnings, and hands them to the writer of a format.  */
#include "support/diagnostic.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "support/descriptor.h"
#include "support/diagnostic_formats.h"
#include "support/memory_stream.h"

enum { MOST_DIAGNOSTICS = 10000, LONGEST_MESSAGE = 1000 };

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

void diag_fix(struct diagnostics *diag, struct span span, const char *text) {
  if (text != NULL && !diag->dropped)
    VEC_LAST(diag->list).fix = (struct remark){span, text};
}

/* Writing.  */

const char *severity_name(enum severity severity) {
  static const char *const names[] = {
      [SEVERITY_ERROR] = "error", [SEVERITY_WARNING] = "warning", [SEVERITY_NOTE] = "note"};
  return names[severity];
}

void diag_print(const struct diagnostics *diag, FILE *out) {
  switch (diag->options.format) {
  case FORMAT_TEXT: diag_print_text(diag, out); break;
  case FORMAT_JSON: diag_print_json(diag, out); break;
  case FORMAT_SARIF: diag_print_sarif(diag, out); break;
  }
}

static int compare_places(const void *left, const void *right) {
  const struct diagnostic *a = left, *b = right;
  int distance = a->remark.span.at.line - b->remark.span.at.line;
  if (distance == 0)
    distance = a->remark.span.begin - b->remark.span.begin;
  return distance != 0 ? distance : a->serial - b->serial;
}

static bool is_repeat(const struct diagnostic *earlier, int count, struct remark remark) {
  while (count-- > 0 && earlier[count].remark.span.at.line == remark.span.at.line &&
         earlier[count].remark.span.begin == remark.span.begin)
    if (strcmp(earlier[count].remark.text, remark.text) == 0)
      return true;
  return false;
}

/* A file that is imported twice is checked twice.  */
static void drop_repeats(struct diagnostics *diag) {
  int kept = 0;
  VEC_EACH(diagnostic, diag->list)
    if (!is_repeat(diag->list.at, kept, diagnostic.remark))
      diag->list.at[kept++] = diagnostic;
  diag->list.count = kept;
}

/* Standard error has no buffer, and would make a system call for each character.  */
static void print_at_once(const struct diagnostics *diag, FILE *out) {
  struct memory_stream buffer;
  diag_print(diag, memory_stream_open(&buffer));
  memory_stream_flush(&buffer);
  fflush(out);
  descriptor_write(fileno(out), buffer.text, buffer.length);
  memory_stream_free(&buffer);
}

int diag_finish(struct diagnostics *diag, FILE *out) {
  if (diag->list.count > 1)
    qsort(diag->list.at, (size_t)diag->list.count, sizeof *diag->list.at, compare_places);
  drop_repeats(diag);
  if (diag->options.file == NULL)
    print_at_once(diag, out);
  return (int)diag->status;
}
