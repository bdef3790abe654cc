/* recursion.c - expands a small recursive function within itself.  Most calls in a tree of calls
   are leaves, which then cost a test and no call.  */
#include "opt/passes.h"

#include "opt/clone.h"

static const struct ssa *original_if_self(void *data, const struct value *call) {
  const struct ssa *original = data;
  return call->callee->proc == original->proc ? original : NULL;
}

static int count_own_calls(const struct ssa *ssa) {
  int count = 0;
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_CALL && value->callee->proc == ssa->proc)
        count++;
  return count;
}

/* Where it calls other functions, a call of itself is not what costs.  */
static bool calls_others(const struct ssa *ssa) {
  VEC_EACH(callee, calls_in(ssa)->callees)
    if (callee != ssa->proc)
      return true;
  return false;
}

void inline_recursion(struct ssa *ssa) {
  int size = ssa_size(ssa->blocks);
  if (size > RECURSION_ORIGINAL || count_own_calls(ssa) == 0 || calls_others(ssa))
    return;
  struct ssa *original = ssa_new(ssa->optimiser, ssa->proc);
  ssa_clone(original, ssa->blocks, false);
  for (int level = 0; level < RECURSION_LEVELS; level++)
    if (ssa_size(ssa->blocks) + size * count_own_calls(ssa) <= RECURSION_RESULT)
      inline_where(ssa, original_if_self, original);
  ssa_free(original);
}
