/* recursion.c - expands a small recursive function within itself.  Most calls in a tree of calls
   are leaves, which then cost a test and no call.  */
#include "opt/passes.h"

#include "opt/clone.h"
#include "opt/frequency.h"

struct expansion {
  struct ssa *original;
  int64_t inlined; /* The frequency of the calls that have become copies.  */
};

static const struct ssa *original_if_self(void *data, const struct value *call) {
  struct expansion *expansion = data;
  if (call->callee->proc != expansion->original->proc)
    return NULL;
  expansion->inlined = frequency_add(expansion->inlined, call->block->frequency);
  return expansion->original;
}

/* Each call now does the work of several, so there are fewer.  */
static void discount_copies(struct ssa *ssa, int64_t inlined) {
  int64_t calls = ssa->proc->frequency;
  if (!ssa->proc->measured || calls == 0)
    return;
  ssa->proc->frequency = frequency_scale(calls, calls, frequency_add(calls, inlined));
  ssa_find_frequencies(ssa);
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
  struct expansion expansion = {ssa_new(ssa->optimiser, ssa->proc), 0};
  ssa_clone(expansion.original, ssa->blocks, false);
  for (int level = 0; level < RECURSION_LEVELS; level++)
    if (ssa_size(ssa->blocks) + size * count_own_calls(ssa) <= RECURSION_RESULT)
      inline_where(ssa, original_if_self, &expansion);
  ssa_free(expansion.original);
  discount_copies(ssa, expansion.inlined);
}
