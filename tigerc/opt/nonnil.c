/* nonnil.c - where records are known to exist.  */
#include "opt/nonnil.h"

static bool is_known(const struct nonnil *nonnil, const struct value *record,
                     const struct ssa_block *block) {
  if (record->id < nonnil->count)
    VEC_EACH(known, nonnil->by_end_of[record->id])
      if (dominates(known, block))
        return true;
  return false;
}

static void note(struct ssa *ssa, struct nonnil *nonnil, const struct value *record,
                 struct ssa_block *block) {
  ssa_block_vec *blocks = &nonnil->by_end_of[record->id];
  if (blocks->count < NONNIL_BLOCKS && !is_known(nonnil, record, block))
    VEC_PUSH(&ssa->analysis, *blocks, block);
}

struct nonnil find_nonnil(struct ssa *ssa) {
  struct nonnil nonnil = {ssa->value_count,
                          NEW_ARRAY(&ssa->analysis, ssa_block_vec, ssa->value_count)};
  VEC_EACH(block, ssa->blocks) {
    enum relop relop;
    const struct value *branch = ssa_condition(block, &relop);
    if (branch != NULL && relop == RELOP_NE && is_const(branch->args.at[1], 0) &&
        branch->args.at[0]->kind == VALUE_POINTER)
      note(ssa, &nonnil, branch->args.at[0], block);
    VEC_EACH(value, block->values) {
      if (value->op == SSA_ALLOC)
        note(ssa, &nonnil, value, block);
      bool is_access = value->op == SSA_LOAD || value->op == SSA_STORE;
      if (is_access ? value->access->kind == ACCESS_FIELD
                    : value->op == SSA_CHECK && value->check == CHECK_NIL)
        note(ssa, &nonnil, value->args.at[0], block);
    }
  }
  return nonnil;
}

bool is_safe_at(const struct nonnil *nonnil, const struct value *value,
                const struct ssa_block *block) {
  if (value->op == SSA_LOAD && value->access->kind == ACCESS_FIELD)
    return !value->access->is_narrowed && is_known(nonnil, value->args.at[0], block);
  return ssa_is_speculable(value);
}
