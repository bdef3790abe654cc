/* frequency.h - how often the blocks of SSA form run (ir/frequency.h).

   Passes keep only the odds of each branch, which a copy inherits; ssa_tidy works the frequencies
   out from those and from the function's own.  So a copy that inlining or peeling makes is scaled
   to the place that it gets.  */
#ifndef TIGERC_OPT_FREQUENCY_H
#define TIGERC_OPT_FREQUENCY_H

#include "ir/frequency.h"
#include "opt/ssa.h"

/* For ssa_tidy, once the loops have their shape.  */
void ssa_find_frequencies(struct ssa *ssa);

/* The sum of the odds of BLOCK's successors; zero if nothing is known of them.  */
int64_t total_odds(const struct ssa_block *block);

/* Says that the branch at the end of BLOCK is expected always to be true.  */
static inline void expect_true(struct ssa_block *block) {
  block->successors.at[IF_TRUE].odds = 1;
  block->successors.at[IF_FALSE].odds = 0;
}

/* Whether BLOCK runs many times, or is expected to.  */
bool is_hot(const struct ssa *ssa, const struct ssa_block *block);

/* Whether a profile shows that much of the program's time may go by in BLOCK.  */
bool is_among_hottest(const struct ssa *ssa, const struct ssa_block *block);

/* Whether a profile shows that BLOCK's branch nearly always goes one way.  */
bool is_predictable(const struct ssa *ssa, const struct ssa_block *block);

/* The calls of CALLEE in BLOCK, which is in SSA, have become its code or a jump.  */
void discount_call(const struct ssa *ssa, const struct ssa_block *block, struct proc *callee);

#endif
