/* promote.c - keeps a static variable in a register during a loop that assigns it, if no call in
   the loop uses it.  A failed check needs no store: the program ends there.  */
#include "opt/passes.h"

#include "opt/rename.h"

/* More would only be spilled, and each costs a store at every exit.  */
enum { MOST_PROMOTED = 12 };

struct promotion {
  const struct access *access;
  int variable;
};

struct promotions {
  int count;
  struct promotion at[MOST_PROMOTED];
};

static const struct promotion *find(const struct promotions *all, const struct value *value) {
  for (int i = 0; (value->op == SSA_LOAD || value->op == SSA_STORE) && i < all->count; i++)
    if (all->at[i].access == value->access)
      return &all->at[i];
  return NULL;
}

static void choose(struct ssa *ssa, const struct loop *loop, struct promotions *all) {
  struct activity activity = activity_of(loop->blocks);
  VEC_EACH(block, loop->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_STORE && value->access->kind == ACCESS_VARIABLE &&
          all->count < MOST_PROMOTED && !classes_have(&activity.calls_touch, value->access) &&
          find(all, value) == NULL)
        all->at[all->count++] = (struct promotion){
            value->access, ssa_new_variable(ssa, value->access->value, value->access->name)};
}

static void store_on_exit(struct ssa *ssa, struct ssa_block *exit, const struct promotions *all) {
  struct cursor c = {ssa, exit, predecessor(exit, 0)->end->at};
  value_vec rest = ssa_take_values(exit);
  VEC_EACH(promotion, *all) {
    struct value *value = ssa_get(&c, promotion.variable);
    ssa_add(&c, SSA_STORE, VALUE_INT, 1, &value)->access = promotion.access;
  }
  VEC_EACH(value, rest)
    ssa_append(&c, value);
}

static void promote_in(struct ssa *ssa, const struct loop *loop) {
  struct promotions all = {0};
  choose(ssa, loop, &all);
  if (all.count == 0)
    return;
  struct cursor before = {ssa, loop->preheader, loop->preheader->end->at};
  VEC_EACH(promotion, all)
    ssa_set(&before, promotion.variable, ssa_load(&before, promotion.access, NULL, NULL));
  VEC_EACH(block, loop->blocks) {
    VEC_EACH(value, block->values)
      if (find(&all, value) != NULL)
        ssa_divert(ssa, value, find(&all, value)->variable);
    VEC_EACH(edge, block->successors)
      if (!loop_holds(loop, edge.block))
        store_on_exit(ssa, edge.block, &all);
  }
}

void promote_statics(struct ssa *ssa) {
  VEC_EACH(loop, ssa->loops)
    promote_in(ssa, loop);
  if (ssa->variables.count > 0)
    ssa_rename(ssa);
}
