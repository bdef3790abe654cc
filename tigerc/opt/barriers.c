/* barriers.c - avoids the write barrier in two common cases.  */
#include "opt/passes.h"

#include "opt/frequency.h"

/* A record is still in the nursery if it was allocated on the only way here, and nothing since
   could have started a collection.  Or else it was born old, while the nursery is empty.  */
static void mark_fresh_stores(struct ssa *ssa) {
  const struct value **newest = NEW_ARRAY(&ssa->analysis, const struct value *, ssa->blocks.count);
  VEC_EACH(block, ssa->blocks) {
    const struct value *fresh =
        block->predecessors.count == 1 ? newest[predecessor(block, 0)->id] : NULL;
    VEC_EACH(value, block->values) {
      if (value->op == SSA_ALLOC)
        fresh = value;
      else if (may_collect(value))
        fresh = NULL;
      else if (value->op == SSA_STORE && value->access->kind == ACCESS_FIELD)
        value->fresh = value->args.at[0] == fresh && value->access->value == VALUE_POINTER;
    }
    newest[block->id] = fresh;
  }
}

/* Whether STORE looks like `t.left := insert(t.left, key)', which mostly changes nothing.  */
static bool puts_back(const struct value *store) {
  if (store->op != SSA_STORE || store->access->kind != ACCESS_FIELD || store->fresh ||
      store->access->value != VALUE_POINTER || store->args.at[1]->op != SSA_CALL ||
      store->args.at[1]->callee->proc == NULL)
    return false;
  VEC_EACH(arg, store->args.at[1]->args)
    if (arg->op == SSA_LOAD && arg->access == store->access && arg->args.at[0] == store->args.at[0])
      return true;
  return false;
}

/* The test is easy to predict, and whether a node of a tree is young is not.  */
static void skip_idle_stores(struct ssa *ssa, struct ssa_block *block) {
  struct cursor c = {.ssa = ssa, .block = block};
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    if (!puts_back(value)) {
      ssa_append(&c, value);
      continue;
    }
    struct cursor changing = {ssa, ssa_new_block(ssa), value->at};
    struct ssa_block *rest = ssa_new_block(ssa);
    ssa_move_end(ssa, c.block, rest);
    c.at = value->at;
    struct value *old = ssa_load(&c, value->access, value->args.at[0], NULL);
    ssa_branch(&c, RELOP_EQ, value->args.at[1], old, rest, changing.block);
    expect_true(c.block);
    ssa_append(&changing, value);
    ssa_jump(&changing, rest);
    c.block = rest;
  }
}

void remove_barriers(struct ssa *ssa) {
  mark_fresh_stores(ssa);
  for (int i = ssa->blocks.count - 1; i >= 0; i--)
    skip_idle_stores(ssa, ssa->blocks.at[i]);
  if (ssa->edges_changed)
    ssa_tidy(ssa);
}
