/* diagnostic_text.c - diagnostics for people, as GCC writes them: each with its line and a caret.
   A message counts columns in characters, but the caret must count the cells of a terminal.  */
#include <locale.h>
#include <wchar.h>

#include "support/diagnostic_formats.h"

static const char *const colors[] = {
    [SEVERITY_ERROR] = "\33[01;31m",
    [SEVERITY_WARNING] = "\33[01;35m",
    [SEVERITY_NOTE] = "\33[01;36m",
};

static const char *escape(const struct diagnostics *diag, const char *sequence) {
  return diag->options.color ? sequence : "";
}

/* The part of a line that has been shown.  */
struct excerpt {
  FILE *out;
  const struct source *source;
  int offset; /* Of the next character.  */
  int cells;
};

static bool starts_line(const struct source *source, int offset) {
  return offset <= source_start(source) || source_ends_line(source, offset - 1);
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

/* Control characters, and Unicode's for breaking a line or reordering it.  */
static bool upsets_terminal(int code) {
  return code < ' ' || (code > '~' && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

/* Goes on up to END or the end of the line.  Tabs become spaces, and what cannot be shown `?'.  */
static void show_up_to(struct excerpt *e, int end) {
  while (e->offset < end && !source_ends_line(e->source, e->offset)) {
    const char *text = e->source->text + e->offset;
    int code, length = utf8_decode(text, &code), cells = 1;
    if (code == '\t') {
      cells = TAB_WIDTH - e->cells % TAB_WIDTH;
      fprintf(e->out, "%*s", cells, "");
    } else if (upsets_terminal(code) || (code > '~' && length == 1)) {
      fputc('?', e->out);
    } else {
      cells = wcwidth((wchar_t)code);
      fwrite(text, 1, (size_t)length, e->out);
    }
    e->offset += length;
    e->cells += cells < 0 ? 1 : cells; /* The C library does not know every character.  */
  }
}

static void print_excerpt(const struct diagnostics *diag, FILE *out, struct span span,
                          const char *color) {
  const char *plain = escape(diag, "\33[m");
  const struct source *file = source_at(diag->source, span.at.line);
  struct excerpt e = {out, file, excerpt_begin(file, span.begin), 0};
  int last = span.begin + EXCERPT_REACH;
  const char *cut = starts_line(e.source, e.offset) ? "" : "...";
  int margin = fprintf(out, "%5d ", span.at.line - file->lines_before);
  fputs("| ", out);
  int cut_cells = fprintf(out, "%s", cut);

  show_up_to(&e, span.begin);
  int before = e.cells;
  fputs(color, out);
  show_up_to(&e, span.end < last ? span.end : last);
  int underlined = e.cells - before;
  fputs(plain, out);
  show_up_to(&e, last);
  fputs(source_ends_line(e.source, e.offset) ? "\n" : "...\n", out);

  fprintf(out, "%*s| %*s%s^", margin, "", cut_cells + before, "", color);
  for (int i = 1; i < underlined; i++)
    fputc('~', out);
  fprintf(out, "%s\n", plain);
}

static void print_remark(const struct diagnostics *diag, FILE *out, enum severity severity,
                         struct remark remark, const char *warning) {
  const char *color = escape(diag, colors[severity]), *plain = escape(diag, "\33[m");
  const struct source *file = source_at(diag->source, remark.span.at.line);
  fprintf(out, "%s%s:%d:%d:%s %s%s:%s %s", escape(diag, "\33[01m"), file->name,
          remark.span.at.line - file->lines_before, remark.span.at.column, plain, color,
          severity_name(severity), plain, remark.text);
  if (warning != NULL)
    fprintf(out, " [%s%s%s]", color, warning, plain);
  fputc('\n', out);
  print_excerpt(diag, out, remark.span, color);
}

void diag_print_text(const struct diagnostics *diag, FILE *out) {
  if (diag->list.count == 0)
    return;
  /* Source is UTF-8 whatever the user's locale, and wcwidth must be told so.  */
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0), usual = uselocale(utf8);
  VEC_EACH(item, diag->list) {
    print_remark(diag, out, item.severity, item.remark, item.warning);
    VEC_EACH(note, item.notes)
      print_remark(diag, out, SEVERITY_NOTE, note, NULL);
  }
  if (diag->omitted > 0)
    fprintf(out, "tigerc: %d more diagnostics are not shown\n", diag->omitted);
  uselocale(usual);
  if (utf8 != (locale_t)0)
    freelocale(utf8);
}
