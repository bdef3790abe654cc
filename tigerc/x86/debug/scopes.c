/* scopes.c - finds the lexical scopes in the abstract syntax.  */
#include "x86/debug/scopes.h"

#include <stdlib.h>

struct finder {
  struct debug_scopes scopes;
  struct debug_scope *current;
  bool runs_once;
};

static void place(struct finder *f, struct position at) {
  VEC_PUSH(f->scopes.arena, f->scopes.positions,
           (struct scoped_position){at, f->current->function, f->current});
}

static void open_scope(struct finder *f, const struct function *function,
                       const struct variable *variable, const struct exp *initial) {
  struct debug_scope *scope = NEW(f->scopes.arena, struct debug_scope);
  *scope = (struct debug_scope){.parent = f->current,
                                .number = f->scopes.all.count,
                                .depth = f->current == NULL ? 0 : f->current->depth + 1,
                                .function = function,
                                .variable = variable,
                                .initial = initial,
                                .runs_once = f->runs_once};
  VEC_PUSH(f->scopes.arena, f->scopes.all, scope);
  if (variable != NULL)
    VEC_PUSH(f->scopes.arena, f->scopes.of_function[function->id]->locals, scope);
  f->current = scope;
}

static void visit_exp(void *data, struct exp *e);

static void visit_function(struct finder *f, const struct function *function) {
  bool outer_runs_once = f->runs_once;
  f->runs_once = true;
  open_scope(f, function, NULL, NULL);
  f->scopes.of_function[function->id] = f->current;
  place(f, function->name.span.at);
  visit_exp(f, function->body);
  f->current = f->current->parent;
  f->runs_once = outer_runs_once;
}

/* The code at a `var's name gives it its first value, and so comes before its scope.  */
static void visit_dec(struct finder *f, const struct dec *dec) {
  if (dec->kind == DEC_FUNCTIONS) {
    VEC_EACH(function, dec->functions)
      visit_function(f, function);
  } else if (dec->kind == DEC_VARIABLE) {
    place(f, dec->var.variable->name.span.at);
    visit_exp(f, dec->var.initial);
    if (!dec->var.variable->is_hidden)
      open_scope(f, f->current->function, dec->var.variable, dec->var.initial);
  }
}

static void visit_exp(void *data, struct exp *e) {
  struct finder *f = data;
  struct debug_scope *outer = f->current;
  bool outer_runs_once = f->runs_once;
  f->runs_once &= e->kind == EXP_LET || e->kind == EXP_SEQ;
  place(f, e->point.at);
  if (e->kind == EXP_LET) {
    VEC_EACH(dec, e->let.decs)
      visit_dec(f, &dec);
    visit_exp(f, e->let.body);
  } else if (e->kind == EXP_FOR) {
    visit_exp(f, e->for_loop.low);
    visit_exp(f, e->for_loop.high);
    open_scope(f, outer->function, e->for_loop.variable, NULL);
    place(f, e->for_loop.variable->name.span.at); /* The code that steps it.  */
    visit_exp(f, e->for_loop.body);
  } else {
    exp_each_child(e, visit_exp, f);
  }
  f->current = outer;
  f->runs_once = outer_runs_once;
}

static int compare_positions(const void *a, const void *b) {
  const struct scoped_position *first = a, *second = b;
  return first->function != second->function ? first->function->id - second->function->id
         : first->at.line != second->at.line ? first->at.line - second->at.line
                                             : first->at.column - second->at.column;
}

/* Desugaring and imports can put one position in several scopes.  The outermost counts.  */
static void sort_positions(struct debug_scopes *scopes) {
  struct scoped_position *all = scopes->positions.at;
  qsort(all, (size_t)scopes->positions.count, sizeof *all, compare_positions);
  int count = 0;
  VEC_EACH(next, scopes->positions) {
    if (count == 0 || compare_positions(&all[count - 1], &next) != 0)
      all[count++] = next;
    else if (next.scope->number < all[count - 1].scope->number)
      all[count - 1] = next;
  }
  scopes->positions.count = count;
}

struct debug_scopes debug_scopes_find(struct arena *arena, const struct program *program) {
  struct finder f = {
      .scopes = {.arena = arena,
                 .of_function = NEW_ARRAY(arena, struct debug_scope *, program->functions.count)}};
  visit_function(&f, program->main);
  sort_positions(&f.scopes);
  return f.scopes;
}

/* Code that the text does not account for stays in the scope that it was in.  */
static struct debug_scope *scope_in_text(const struct debug_scopes *scopes,
                                         struct debug_scope *last, struct position at) {
  while (last->inlining != 0)
    last = last->parent;
  const struct scoped_position key = {at, last->function, NULL};
  const struct scoped_position *found = bsearch(
      &key, scopes->positions.at, (size_t)scopes->positions.count, sizeof key, compare_positions);
  return found != NULL ? found->scope : last;
}

struct debug_scope *debug_scope_at(struct debug_scopes *scopes, inlining_vec inlinings,
                                   struct debug_scope *last, struct position at) {
  if (at.inlined == 0)
    return scope_in_text(scopes, last, at);
  while (scopes->of_inlining.count <= at.inlined)
    VEC_PUSH(scopes->arena, scopes->of_inlining, NULL);
  if (scopes->of_inlining.at[at.inlined] != NULL)
    return scopes->of_inlining.at[at.inlined];

  const struct inlining *inlining = inlining_of(inlinings, at.inlined);
  struct debug_scope *original = scopes->of_function[inlining->callee];
  struct debug_scope *parent = debug_scope_at(scopes, inlinings, last, inlining->call);
  struct debug_scope *copy = NEW(scopes->arena, struct debug_scope);
  *copy = (struct debug_scope){.parent = parent,
                               .depth = parent->depth + 1,
                               .function = original->function,
                               .inlining = at.inlined,
                               .call = inlining->call};
  original->is_copied = true;
  VEC_PUSH(scopes->arena, parent->copies, copy);
  return scopes->of_inlining.at[at.inlined] = copy;
}

void debug_scopes_cross(struct debug_scopes *scopes, struct debug_scope *from,
                        struct debug_scope *to, int label) {
  while (from != to) {
    if (from->depth >= to->depth) {
      VEC_LAST(from->ranges).end = label;
      from = from->parent;
    } else {
      VEC_PUSH(scopes->arena, to->ranges, (struct code_range){label, label});
      to = to->parent;
    }
  }
}
