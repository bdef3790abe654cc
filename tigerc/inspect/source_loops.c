/* source_loops.c - passes copy loops and move them to other functions, but positions survive.  So
   a loop of SSA form is the innermost loop of the source that holds the positions of all its code,
   where inlined code counts as standing at its call.  */
#include "inspect/source_loops.h"

#include "opt/summary.h"

int position_compare(struct position a, struct position b) {
  return a.line != b.line ? a.line - b.line : a.column - b.column;
}

struct walk {
  struct arena *arena;
  struct source_loops *all;
  source_loop_vec *found;
  struct source_loop *around;
  struct position latest;
};

static void visit(void *data, struct exp *e) {
  struct walk *w = data;
  if (position_compare(e->point.at, w->latest) > 0)
    w->latest = e->point.at;
  if (e->kind != EXP_WHILE && e->kind != EXP_FOR) {
    exp_each_operand(e, visit, w);
    return;
  }
  struct source_loop *loop = NEW(w->arena, struct source_loop), *outer = w->around;
  *loop = (struct source_loop){.id = w->all->count++, .first = e->point.at, .outer = outer};
  VEC_PUSH(w->arena, *w->found, loop);
  w->around = loop;
  exp_each_operand(e, visit, w);
  w->around = outer;
  loop->last = w->latest;
}

struct source_loops source_loops_find(struct arena *arena, const struct program *program) {
  struct source_loops all = {NEW_ARRAY(arena, source_loop_vec, program->functions.count), 0};
  VEC_EACH(function, program->functions)
    visit(&(struct walk){.arena = arena, .all = &all, .found = &all.of_function[function->id]},
          function->body);
  return all;
}

static const struct source_loop *innermost_around(source_loop_vec loops, struct position at) {
  int begun = 0; /* How many of LOOPS start before AT.  */
  for (int most = loops.count; begun < most;) {
    int middle = (begun + most) / 2;
    if (position_compare(loops.at[middle]->first, at) <= 0)
      begun = middle + 1;
    else
      most = middle;
  }
  const struct source_loop *loop = begun > 0 ? loops.at[begun - 1] : NULL;
  while (loop != NULL && position_compare(loop->last, at) < 0)
    loop = loop->outer;
  return loop;
}

/* A loop of the source, in one inlined copy of its function.  A null LOOP is outside all.  */
struct instance {
  const struct source_loop *loop;
  int inlined;
};

struct search {
  const struct source_loops *loops;
  const struct ssa *ssa;
};

static const struct inlining *inlining(const struct search *s, int id) {
  return inlining_of(s->ssa->optimiser->unit->inlinings, id);
}

static struct instance instance_around(const struct search *s, struct position at) {
  for (;; at = inlining(s, at.inlined)->call) {
    int function = at.inlined != 0 ? inlining(s, at.inlined)->callee : s->ssa->proc->id;
    const struct source_loop *loop = innermost_around(s->loops->of_function[function], at);
    if (loop != NULL || at.inlined == 0)
      return (struct instance){loop, at.inlined};
  }
}

static struct instance next_out(const struct search *s, struct instance inner) {
  if (inner.loop->outer != NULL || inner.inlined == 0)
    return (struct instance){inner.loop->outer, inner.inlined};
  return instance_around(s, inlining(s, inner.inlined)->call);
}

static bool holds(const struct search *s, struct instance outer, struct position at) {
  for (struct instance i = instance_around(s, at); i.loop != NULL; i = next_out(s, i))
    if (i.loop == outer.loop && i.inlined == outer.inlined)
      return true;
  return false;
}

/* Arithmetic and jumps may have come from elsewhere.  */
static bool stays_in_its_loop(const struct value *value) {
  return value->at.line != 0 && value->op != SSA_JUMP && does(value, OPERATION_NEEDED);
}

const struct source_loop *source_loop_of(const struct source_loops *loops, const struct ssa *ssa,
                                         const struct loop *loop) {
  struct search s = {loops, ssa};
  struct instance common = {0};
  VEC_EACH(block, loop->blocks)
    SSA_EACH(value, block) {
      if (!stays_in_its_loop(value))
        continue;
      if (common.loop == NULL)
        common = instance_around(&s, value->at);
      while (common.loop != NULL && !holds(&s, common, value->at))
        common = next_out(&s, common);
      if (common.loop == NULL)
        return NULL;
    }
  return common.loop;
}
