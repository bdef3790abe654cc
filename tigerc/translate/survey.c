/* survey.c - the branches of the source, and the checksums of its functions.

   A branch is a comparison, one of the two tests of a `for', or any other value whose truth is
   tested.  A checksum covers the abstract syntax of one function, without places and without the
   functions and types declared in it.  Saved profiles depend on both, so a change to either needs a
   new version of the file.  */
#include "translate/survey.h"

#include <string.h>

#include "support/heap.h"

enum { TESTED = -1 }; /* In place of a row, until the walk gets there.  */

struct surveyor {
  struct arena *arena;
  VEC(tiger_position) places; /* By row.  */
  uint64_t hash;              /* FNV-1a, of the function so far.  */
};

static void mix(struct surveyor *s, const char *text, size_t length) {
  for (size_t i = 0; i <= length; i++)
    s->hash = (s->hash ^ (i < length ? (unsigned char)text[i] : 0)) * UINT64_C(0x100000001b3);
}

static void mix_text(struct surveyor *s, const char *text) {
  mix(s, text, strlen(text));
}

static void mix_name(struct surveyor *s, const char *what, struct name name) {
  mix_text(s, what);
  mix_text(s, name.symbol->text);
}

/* Words and not tags, which a new kind of expression could renumber.  */
static void mix_node(struct surveyor *s, const struct exp *e) {
  char digits[sizeof "-9223372036854775808"];
  switch (e->kind) {
  case EXP_ERROR:
  case EXP_EXTENSION: break;
  case EXP_NIL: mix_text(s, "nil"); break;
  case EXP_INT:
    mix(s, digits, (size_t)snprintf(digits, sizeof digits, "%lld", (long long)e->integer));
    break;
  case EXP_STRING:
    mix_text(s, "string");
    mix(s, e->string->text, (size_t)e->string->length);
    break;
  case EXP_VARIABLE: mix_name(s, "variable", e->var.name); break;
  case EXP_FIELD: mix_name(s, "field", e->field.name); break;
  case EXP_SUBSCRIPT: mix_text(s, "subscript"); break;
  case EXP_CALL: mix_name(s, "call", e->call.name); break;
  case EXP_NEGATE: mix_text(s, "negate"); break;
  case EXP_OP: mix_text(s, oper_text(e->op.oper)); break;
  case EXP_RECORD: mix_name(s, "record", e->record.type_name); break;
  case EXP_ARRAY: mix_name(s, "array", e->array.type_name); break;
  case EXP_SEQ: mix_text(s, "sequence"); break;
  case EXP_ASSIGN: mix_text(s, "assign"); break;
  case EXP_IF: mix_text(s, "if"); break;
  case EXP_WHILE: mix_text(s, "while"); break;
  case EXP_FOR: mix_name(s, "for", e->for_loop.variable->name); break;
  case EXP_BREAK: mix_text(s, "break"); break;
  case EXP_LET:
    mix_text(s, "let");
    VEC_EACH(dec, e->let.decs)
      if (dec.kind == DEC_VARIABLE)
        mix_name(s, "var", dec.var.variable->name);
    break;
  }
}

static bool is_and_or(const struct exp *e) {
  return e->kind == EXP_OP && (e->op.oper == OPER_AND || e->op.oper == OPER_OR);
}

/* Whether the branches within E already decide its truth.  */
static bool ends_with_comparison(const struct exp *e) {
  while (is_and_or(e) || (e->kind == EXP_SEQ && e->seq.count > 0))
    e = e->kind == EXP_SEQ ? VEC_LAST(e->seq) : e->op.right;
  return is_comparison(e);
}

static void note_tested(struct exp *e) {
  while (is_and_or(e))
    e = e->op.right;
  if (!ends_with_comparison(e))
    e->profile_row = TESTED;
}

static int add_row(struct surveyor *s, struct position at) {
  VEC_PUSH(s->arena, s->places, TIGER_POSITION(at.line, at.column));
  return s->places.count - 1;
}

static void visit(void *data, struct exp *e) {
  struct surveyor *s = data;
  if (e->profile_row == TESTED || is_comparison(e) || e->kind == EXP_FOR)
    e->profile_row = add_row(s, e->point.at);
  if (e->kind == EXP_FOR)
    add_row(s, e->for_loop.variable->name.span.at);
  else if (e->kind == EXP_IF)
    note_tested(e->branch.test);
  else if (e->kind == EXP_WHILE)
    note_tested(e->while_loop.test);
  else if (is_and_or(e))
    note_tested(e->op.left);
  mix_node(s, e);
  exp_each_operand(e, visit, s);
  mix_text(s, "end");
}

static struct tiger_counted survey_function(struct surveyor *s, const struct function *function) {
  int first = add_row(s, function->name.span.at);
  s->hash = UINT64_C(0xcbf29ce484222325);
  mix_name(s, "function", function->name);
  VEC_EACH(parameter, function->parameters)
    mix_name(s, "parameter", parameter->name);
  visit(s, function->body);
  return (struct tiger_counted){function->name.symbol->text, (int64_t)(s->hash >> 2), first,
                                s->places.count - 1 - first};
}

/* Functions that are alike in name and text get the checksums that follow, in the source's order.
 */
static const int64_t *sort_by_checksum(struct arena *arena, struct tiger_counted *functions,
                                       int count) {
  heap queue = {0};
  for (int i = 0; i < count; i++)
    heap_push(arena, &queue, functions[i].checksum, i);
  int64_t *sorted = NEW_ARRAY(arena, int64_t, count);
  for (int i = 0; i < count; i++) {
    sorted[i] = heap_pop(&queue).item;
    if (i > 0 && functions[sorted[i]].checksum <= functions[sorted[i - 1]].checksum)
      functions[sorted[i]].checksum = functions[sorted[i - 1]].checksum + 1;
  }
  return sorted;
}

struct profile *survey_branches(struct arena *arena, struct program *program) {
  struct surveyor s = {.arena = arena};
  int count = program->functions.count;
  struct tiger_counted *functions = NEW_ARRAY(arena, struct tiger_counted, count);
  VEC_EACH(function, program->functions)
    functions[function->id] = survey_function(&s, function);
  struct profile *profile = NEW(arena, struct profile);
  profile->table.function_count = count;
  profile->table.functions = functions;
  profile->table.by_checksum = sort_by_checksum(arena, functions, count);
  profile->table.places = s.places.at;
  profile->table.counts = NEW_ARRAY(arena, int64_t, 2 * s.places.count);
  profile->row_count = s.places.count;
  profile->measured = NEW_ARRAY(arena, bool, count);
  return profile;
}

void survey_warn(struct diagnostics *diag, const struct program *program,
                 const struct profile *profile, const char *path) {
  VEC_EACH(function, program->functions)
    if (!profile->measured[function->id])
      diag_warning(diag, "stale-profile", function->name.span,
                   "%s has changed since the profile '%s' was made, so its counts are estimated",
                   function == program->main
                       ? "the main program"
                       : arena_printf(diag->arena, "function '%s'", function->name.symbol->text),
                   path);
}
