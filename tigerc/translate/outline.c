/* outline.c - what translation records of forms, laid over the abstract syntax.

   Translation does not go in the order of the text, and gives some expressions no form.  So the
   record is a table by expression, and the dump walks the syntax.  */
#include "translate/outline.h"

#include <stdlib.h>
#include <string.h>

struct outline_entry {
  const struct exp *exp;
  enum form_kind form, to;
  bool converted;
};

struct outline {
  struct arena *arena;
  const struct program *program;
  VEC(struct outline_entry *) entries;
  bool sorted; /* By the address of the expression.  */
};

struct outline *outline_new(struct arena *arena, const struct program *program) {
  struct outline *outline = NEW(arena, struct outline);
  *outline = (struct outline){.arena = arena, .program = program};
  return outline;
}

void outline_add(struct outline *outline, const struct exp *e, struct form *form) {
  if (outline == NULL)
    return;
  form->entry = NEW(outline->arena, struct outline_entry);
  *form->entry = (struct outline_entry){.exp = e, .form = form->kind};
  VEC_PUSH(outline->arena, outline->entries, form->entry);
}

/* One conversion may be written with another; the first is the one that was asked for.  */
void outline_convert(struct form form, enum form_kind to) {
  if (form.entry == NULL || form.entry->converted)
    return;
  form.entry->converted = true;
  form.entry->to = to;
}

static int by_expression(const void *a, const void *b) {
  uintptr_t x = (uintptr_t)(*(struct outline_entry *const *)a)->exp;
  uintptr_t y = (uintptr_t)(*(struct outline_entry *const *)b)->exp;
  return (x > y) - (x < y);
}

static const struct outline_entry *find(const struct outline *outline, const struct exp *e) {
  const struct outline_entry *key = &(struct outline_entry){.exp = e};
  struct outline_entry *const *found =
      bsearch(&key, outline->entries.at, (size_t)outline->entries.count,
              sizeof(struct outline_entry *), by_expression);
  return found == NULL ? NULL : *found;
}

/* Quoting the source.  A long expression shows its two ends, so the dump stays linear.  */

enum { HEAD_COLUMNS = 24, TAIL_COLUMNS = 12, QUOTE_COLUMNS = HEAD_COLUMNS + 5 + TAIL_COLUMNS };
enum { MOST_BYTES_READ = 400 }; /* At each end, however many of them are blank.  */

/* Points TO at the first characters in the LENGTH bytes at TEXT, with one space for each run of
   blanks.  Gives how many there are.  */
static int squeeze(const char *to[MOST_BYTES_READ], const char *text, int length) {
  int count = 0;
  for (int i = 0, code; i < length && i < MOST_BYTES_READ; i += utf8_decode(text + i, &code)) {
    if (text[i] == '\0' || strchr(" \t\n\v\f\r", text[i]) == NULL)
      to[count++] = text + i;
    else if (count > 0 && *to[count - 1] != ' ')
      to[count++] = " ";
  }
  return count;
}

/* In printable ASCII: a letter of several bytes is escaped, as in the other dumps.  Gives the
   columns that they took.  */
static int print_characters(FILE *out, const char *const *characters, int count) {
  int columns = 0;
  for (int i = 0; i < count; i++) {
    int code, length = utf8_decode(characters[i], &code);
    if (length == 1)
      columns += fprintf(out, "%c", code >= ' ' && code <= '~' ? code : '?');
    for (int byte = 0; length > 1 && byte < length; byte++)
      columns += fprintf(out, "\\%d", (unsigned char)characters[i][byte]);
  }
  return columns;
}

/* Gives the columns that it took.  */
static int quote(FILE *out, const struct source *source, struct span span) {
  const char *text[MOST_BYTES_READ];
  int length = span.end - span.begin;
  int count = squeeze(text, source->text + span.begin, length);
  if (length <= MOST_BYTES_READ && count <= QUOTE_COLUMNS)
    return print_characters(out, text, count);
  int columns = print_characters(out, text, count < HEAD_COLUMNS ? count : HEAD_COLUMNS);
  columns += fprintf(out, " ... ");
  length = length < MOST_BYTES_READ ? length : MOST_BYTES_READ;
  count = squeeze(text, source->text + span.end - length, length);
  int tail = count < TAIL_COLUMNS ? count : TAIL_COLUMNS;
  return columns + print_characters(out, text + count - tail, tail);
}

/* The dump.  */

enum { PLACE_COLUMNS = 8, COMMENT_COLUMN = 64, DEEPEST_LEVEL = 30 };

static const char *const form_names[] = {[FORM_EX] = "Ex", [FORM_NX] = "Nx", [FORM_CX] = "Cx"};

/* What forms.c adds, by the form that it has and the one that it makes.  */
static const char *const costs[][COUNT_OF(form_names)] = {
    [FORM_EX] = {[FORM_EX] = "free", [FORM_NX] = "an EXP", [FORM_CX] = "a CJUMP against 0"},
    [FORM_NX] = {[FORM_EX] = "an ESEQ with 0", [FORM_NX] = "free", [FORM_CX] = "a CJUMP on 0"},
    [FORM_CX] = {[FORM_EX] = "a temporary, 2 MOVEs and 2 LABELs",
                 [FORM_NX] = "a LABEL for both ways",
                 [FORM_CX] = "free"},
};

struct walk {
  struct printer *printer;
  const struct outline *outline;
  int level;
};

static int blanks_to(FILE *out, int column, int wanted) {
  return column + fprintf(out, "%*s", wanted > column ? wanted - column : 1, "");
}

/* ENTRY is null if E has no form.  Not inlined, to keep its buffer out of the recursion.  */
static __attribute__((noinline)) void print_line(const struct walk *w, const struct exp *e,
                                                 const struct outline_entry *entry) {
  FILE *out = w->printer->out;
  printer_line(w->printer, e->point.at, 0);
  const struct source *source = w->outline->program->source;
  int column = source_print_position(out, source, e->point.at);
  column = blanks_to(out, column,
                     PLACE_COLUMNS + 2 * (w->level < DEEPEST_LEVEL ? w->level : DEEPEST_LEVEL));
  column += fprintf(out, "%s ", entry == NULL ? "--" : form_names[entry->form]);
  if (e->kind == EXP_SEQ && e->seq.count == 0)
    column += fprintf(out, "()");
  else
    column += quote(out, source_at(source, e->span.at.line), e->span);
  if (entry == NULL) {
    blanks_to(out, column, COMMENT_COLUMN);
    fputs(e->kind == EXP_IF ? "; more arms of the if above" : "; a place to assign to", out);
  } else if (entry->converted) {
    blanks_to(out, column, COMMENT_COLUMN);
    fprintf(out, "; un%s(%s): %s", form_names[entry->to], form_names[entry->form],
            costs[entry->form][entry->to]);
  }
  fputc('\n', out);
}

static void print_exp(void *data, struct exp *e) {
  struct walk inner = *(struct walk *)data;
  const struct outline_entry *entry = find(inner.outline, e);
  if (entry == NULL && e->kind == EXP_IF)
    inner.level--; /* An `else if' lines up with its `if'.  */
  print_line(&inner, e, entry);
  inner.level++;
  exp_each_operand(e, print_exp, &inner);
}

void outline_print(struct printer *printer, struct outline *outline, const struct proc *proc) {
  if (!outline->sorted)
    qsort(outline->entries.at, (size_t)outline->entries.count, sizeof(struct outline_entry *),
          by_expression);
  outline->sorted = true;
  printer_line(printer, proc->at, 0);
  fprintf(printer->out, "function %s\n", proc->symbol);
  print_exp(&(struct walk){printer, outline, 0}, outline->program->functions.at[proc->id]->body);
}
