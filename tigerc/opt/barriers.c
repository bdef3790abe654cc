/* barriers.c - a store needs no write barrier if its record is still in the nursery: it was
   allocated on the only way here, and nothing since could have started a collection.  */
#include "opt/passes.h"

void remove_barriers(struct ssa *ssa) {
  const struct value **newest = NEW_ARRAY(&ssa->analysis, const struct value *, ssa->blocks.count);
  VEC_EACH(block, ssa->blocks) {
    const struct value *fresh =
        block->predecessors.count == 1 ? newest[predecessor(block, 0)->id] : NULL;
    VEC_EACH(value, block->values) {
      if (value->op == SSA_ALLOC)
        fresh = value;
      else if (value->op == SSA_CALL && callee_may_collect(value->callee))
        fresh = NULL;
      else if (value->op == SSA_STORE && value->access->kind == ACCESS_FIELD)
        value->fresh = value->args.at[0] == fresh && value->access->value == VALUE_POINTER;
    }
    newest[block->id] = fresh;
  }
}
