/* select.c - a branch around a little arithmetic becomes a conditional move, which the processor
   need not predict.  One that a profile shows to be easy to predict stays a branch.  */
#include "opt/passes.h"

#include "opt/frequency.h"
#include "opt/nonnil.h"
#include "support/heap.h"

static bool is_element(const struct value *value) {
  return value->op == SSA_LOAD && value->access->kind == ACCESS_ELEMENT;
}

/* The work of running ARM whether or not its branch goes there; too much if it cannot be.  */
static int work_of(const struct nonnil *nonnil, const struct ssa_block *arm) {
  int work = 0;
  VEC_EACH(value, arm->values) {
    bool fit = !is_division(value) && is_safe_at(nonnil, value, predecessor(arm, 0));
    work += !fit ? SELECT_WORK + 1 : value->op == SSA_SELECT ? 2 : 1;
  }
  return work;
}

/* By value id: whether it is an array index, or a phi that may become one.  */
static bool *find_indexes(struct ssa *ssa) {
  bool *is_index = NEW_ARRAY(&ssa->analysis, bool, ssa->value_count);
  for (int i = ssa->blocks.count - 1; i >= 0; i--) {
    VEC_EACH(value, ssa->blocks.at[i]->values)
      if (is_element(value))
        is_index[value->args.at[1]->id] = true;
    VEC_EACH(phi, ssa->blocks.at[i]->phis)
      VEC_EACH(arg, phi->args)
        is_index[arg->id] |= is_index[phi->id];
  }
  return is_index;
}

/* If elements choose the next index, as in a heap, a conditional move makes each load wait for the
   one before.  A branch lets the processor guess, and fetch ahead.  */
static void convert(struct ssa *ssa, const struct nonnil *nonnil, const bool *is_index,
                    struct ssa_block *block) {
  struct ssa_block *yes = successor(block, IF_TRUE), *no = successor(block, IF_FALSE);
  if (yes->end->op != SSA_JUMP || no->end->op != SSA_JUMP || successor(yes, 0) != successor(no, 0))
    return;
  struct ssa_block *join = successor(yes, 0);
  int from_yes = yes->successors.at[0].index, from_no = no->successors.at[0].index;
  int work = work_of(nonnil, yes) + work_of(nonnil, no);
  const struct value *branch = block->end;
  bool compares_elements = is_element(branch->args.at[0]) && is_element(branch->args.at[1]);
  for (int i = 0; work <= SELECT_WORK && i < join->phis.count; i++) {
    const struct value *phi = join->phis.at[i];
    if (phi->args.at[from_yes] != phi->args.at[from_no])
      work += compares_elements && is_index[phi->id] ? SELECT_WORK + 1 : 1;
  }
  if (work > SELECT_WORK)
    return;

  struct cursor c = {ssa, block, branch->at};
  for (int side = 0; side < 2; side++) {
    value_vec values = ssa_take_values(successor(block, side));
    VEC_EACH(value, values)
      ssa_append(&c, value);
  }
  value_vec chosen = {0};
  VEC_EACH(phi, join->phis) {
    struct value *if_yes = phi->args.at[from_yes], *if_no = phi->args.at[from_no];
    VEC_PUSH(&ssa->analysis, chosen,
             if_yes == if_no ? if_yes
                             : ssa_select(&c, branch->relop, branch->args.at[0], branch->args.at[1],
                                          if_yes, if_no));
  }
  ssa_keep_successor(ssa, yes, -1);
  ssa_keep_successor(ssa, no, -1);
  ssa_keep_successor(ssa, block, -1);
  ssa_jump(&c, join);
  for (int i = 0; i < chosen.count; i++)
    VEC_PUSH(&ssa->arena, join->phis.at[i]->args, chosen.at[i]);
}

/* By block id: whether its branch is to stay because it is predictable.  Not if another compares
   the same two values: equal selects can be shared, and equal branches cannot.  */
static bool *find_kept_branches(struct ssa *ssa) {
  bool *kept = NEW_ARRAY(&ssa->analysis, bool, ssa->blocks.count);
  heap branches = {0};
  VEC_EACH(block, ssa->blocks)
    if (block->end->op == SSA_BRANCH && is_predictable(ssa, block)) {
      struct value *const *args = block->end->args.at;
      heap_push(&ssa->analysis, &branches, (int64_t)args[0]->id << 32 | args[1]->id, block->id);
    }
  for (struct heap_entry last = {-1, 0}; branches.count > 0;) {
    struct heap_entry branch = heap_pop(&branches);
    if (branch.key == last.key)
      kept[last.item] = false;
    else
      kept[branch.item] = true;
    last = branch;
  }
  return kept;
}

/* Inner branches go first, and may leave an arm that is small enough in its turn.  */
void form_selects(struct ssa *ssa) {
  struct nonnil nonnil = find_nonnil(ssa);
  const bool *is_index = find_indexes(ssa), *kept = find_kept_branches(ssa);
  for (int i = ssa->blocks.count - 1; i >= 0; i--)
    if (ssa->blocks.at[i]->end->op == SSA_BRANCH && !kept[i])
      convert(ssa, &nonnil, is_index, ssa->blocks.at[i]);
  ssa_tidy(ssa);
}
