/* columns.c - a loop that walks down a column, as in `for k := first to last do ... m[k][j]', reads
   the length of every row.  If a loop around it walks the same rows again and again, their least
   length is found once:

     shortest := 0
     for j := ...
       if j >= shortest then shortest := the least length from m[first] to m[last]
       if j < shortest then the loop without that check, else a copy with it

   The search comes only just before a whole walk, so at worst it doubles the work.  */
#include "opt/passes.h"

#include "opt/fork.h"
#include "opt/frequency.h"
#include "opt/induction.h"
#include "opt/rename.h"

struct walk {
  const struct loop *loop;
  const struct loop *around; /* The outermost in which the rows stay the same.  */
  struct value *check, *row;
  struct induction iv;
};

/* The load of the row whose length VALUE checks against, if it is such a check; or null.  */
static struct value *row_checked_by(const struct value *value) {
  if (value->op != SSA_CHECK || value->args.count != 2)
    return NULL;
  const struct value *length = value->args.at[1];
  if (length->op != SSA_LOAD || length->access->kind != ACCESS_LENGTH)
    return NULL;
  struct value *row = length->args.at[0];
  return row->op == SSA_LOAD && row->access->kind == ACCESS_ELEMENT ? row : NULL;
}

/* Not in any loop that this pass may copy either, or it would come through a variable.  */
static bool is_outside(const struct loop *loop, const struct value *value) {
  const struct loop *own = value->block == NULL ? NULL : value->block->loop;
  return own == NULL || !(own->innermost || loop_holds(loop, value->block));
}

/* Whether the loop takes every step from its first to its limit, unless it fails.  */
static bool walks_all(struct walk *w) {
  struct value *index = w->row->args.at[1];
  if (index->op != SSA_PHI || index->block != w->loop->header || !find_induction(index, &w->iv) ||
      w->iv.step != 1 || w->iv.slack > 0 || w->iv.test != predecessor(w->loop->latch, 0))
    return false;
  VEC_EACH(block, w->loop->blocks)
    VEC_EACH(edge, block->successors)
      if (block != w->iv.test && !loop_holds(w->loop, edge.block))
        return false;
  return true;
}

static bool keeps_rows(const struct walk *w, const struct loop *loop) {
  if (!is_outside(loop, w->row->args.at[0]) || !is_outside(loop, w->iv.first) ||
      !is_outside(loop, w->iv.limit))
    return false;
  struct activity activity = activity_of(loop->blocks);
  return !may_change(&activity, w->row->access);
}

static bool can_spare(struct walk *w, struct value *value) {
  w->check = value;
  w->row = row_checked_by(value);
  if (w->row == NULL || !is_outside(w->loop, value->args.at[0]) || !walks_all(w))
    return false;
  for (const struct loop *loop = w->loop->outer; loop != NULL && keeps_rows(w, loop);
       loop = loop->outer)
    w->around = loop;
  return w->around != NULL;
}

static bool find_walk(struct walk *w) {
  VEC_EACH(block, w->loop->blocks)
    VEC_EACH(value, block->values)
      if (dominates(block, w->loop->latch) && can_spare(w, value))
        return true;
  return false;
}

/* Sets SHORTEST, and goes to DONE; or to SPARE if one of the rows is not there.  */
static void search(struct cursor c, const struct walk *w, int shortest, struct ssa_block *done,
                   struct ssa_block *spare) {
  struct ssa *ssa = c.ssa;
  struct value *matrix = w->row->args.at[0], *rows = ssa_length(&c, matrix);
  struct value *last = ssa_with_const(&c, BINOP_PLUS, w->iv.limit, w->iv.slack);
  struct ssa_block *top = ssa_new_block(ssa), *body = ssa_new_block(ssa);
  int place = ssa_new_variable(ssa, VALUE_INT, NULL);
  ssa_set(&c, place, w->iv.first);
  ssa_set(&c, shortest, ssa_const(ssa, INT64_MAX));
  ssa_jump(&c, top);

  c.block = top;
  struct value *k = ssa_get(&c, place);
  ssa_branch(&c, RELOP_ULT, k, rows, body, spare);

  c.block = body;
  struct value *length = ssa_length(&c, ssa_load(&c, w->row->access, matrix, k));
  struct value *least = ssa_get(&c, shortest);
  ssa_set(&c, shortest, ssa_select(&c, RELOP_LT, length, least, length, least));
  ssa_set(&c, place, ssa_with_const(&c, BINOP_PLUS, k, 1));
  ssa_branch(&c, RELOP_LT, k, last, top, done);
}

static struct comparison column_fits(const struct cursor *c, const struct walk *w, int shortest) {
  return (struct comparison){RELOP_ULT, w->check->args.at[0], ssa_get(c, shortest)};
}

static void spare_check(struct ssa *ssa, const struct walk *w) {
  int shortest = ssa_new_variable(ssa, VALUE_INT, NULL);
  struct cursor c = before_loop(ssa, w->around);
  ssa_set(&c, shortest, ssa_const(ssa, 0));
  struct ssa_block *copy = spare_copy(ssa, w->loop);
  w->check->removed = true;

  c = before_loop(ssa, w->loop);
  struct cursor searching = {ssa, ssa_new_block(ssa), c.at};
  struct cursor found = {ssa, ssa_new_block(ssa), c.at};
  struct cursor failing = {ssa, ssa_new_block(ssa), c.at};
  fork_unless(&c, column_fits(&c, w, shortest), searching.block);
  search(searching, w, shortest, found.block, failing.block);
  struct comparison fits = column_fits(&found, w, shortest);
  ssa_branch(&found, fits.relop, fits.left, fits.right, c.block, failing.block);
  ssa_set(&failing, shortest, ssa_const(ssa, 0));
  ssa_jump(&failing, copy);
}

void version_columns(struct ssa *ssa) {
  if (ssa->loops.count < 2 || ssa_size(ssa->blocks) > VERSION_FULL_FUNCTION)
    return;
  VEC(struct walk) walks = {0};
  VEC_EACH(loop, ssa->loops) {
    struct walk w = {.loop = loop};
    if (loop->innermost && loop->outer != NULL && is_hot(ssa, loop->preheader) &&
        ssa_size(loop->blocks) <= VERSION_LOOP && !activity_of(loop->blocks).calls && find_walk(&w))
      VEC_PUSH(&ssa->analysis, walks, w);
  }
  if (walks.count == 0)
    return;
  int *regions = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  VEC_EACH(w, walks)
    VEC_EACH(block, w.loop->blocks)
      regions[block->id] = w.loop->header->id;
  ssa_demote(ssa, regions);
  VEC_EACH(w, walks)
    spare_check(ssa, &w);
  ssa_rename(ssa);
}
