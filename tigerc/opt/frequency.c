/* frequency.c - from the odds of branches to the frequencies of blocks, after Wu and Larus.

   A block runs as often as the edges into it are taken.  For a loop's header that is circular, so
   each loop, from the innermost out, is first tried alone to see how many trips one entry makes. */
#include "opt/frequency.h"

#include "opt/summary.h"

/* The least frequency with which a loop is tried.  */
#define TRIAL (INT64_C(1) << 30)

/* How much of a trial went round the loop, and how much left it.  */
struct trips {
  int64_t staying, leaving;
};

int64_t total_odds(const struct ssa_block *block) {
  int64_t total = 0;
  VEC_EACH(edge, block->successors)
    total = frequency_add(total, edge.odds);
  return total;
}

/* Without a profile, only loops count, and the odds only tell what is not expected.  */
static void estimate(struct ssa *ssa) {
  ssa->blocks.at[0]->frequency = ssa->proc->frequency;
  for (int i = 1; i < ssa->blocks.count; i++) {
    struct ssa_block *block = ssa->blocks.at[i];
    bool expected = false;
    VEC_EACH(edge, block->predecessors) {
      const struct ssa_block *from = edge.block;
      expected |= from->id < i && from->frequency > 0 &&
                  (from->successors.at[edge.index].odds > 0 || from->successors.count != 2 ||
                   total_odds(from) == 0);
    }
    int64_t each_call = frequency_at_depth(block->loop == NULL ? 0 : block->loop->depth);
    block->frequency = expected ? ssa->proc->frequency / ONCE * each_call : 0;
  }
}

/* For a branch of which nothing is known.  */
static int64_t guessed_odds(const struct ssa_block *from, const struct ssa_block *to) {
  return from->loop == NULL || loop_holds(from->loop, to) ? ESTIMATED_TRIPS - 1 : 1;
}

/* Each successor of a branch has no other predecessor.  */
static void share_out(struct ssa_block *block) {
  int64_t known = total_odds(block), guessed = 0;
  VEC_EACH(edge, block->successors)
    guessed += guessed_odds(block, edge.block);
  VEC_EACH(edge, block->successors)
    edge.block->frequency =
        known > 0 ? frequency_scale(block->frequency, edge.odds, known)
                  : frequency_scale(block->frequency, guessed_odds(block, edge.block), guessed);
}

static int64_t entering(const struct ssa_block *block) {
  int64_t sum = 0;
  VEC_EACH(edge, block->predecessors)
    if (edge.block->id < block->id)
      sum = frequency_add(sum, edge.block->frequency);
  return sum;
}

/* The first of BLOCKS has its frequency.  TRIPS, by the id of the header, has the loops after it.
 */
static void spread(ssa_block_vec blocks, const struct trips *trips) {
  VEC_EACH(block, blocks) {
    bool given = block == blocks.at[0] || predecessor(block, 0)->successors.count > 1;
    if (!given)
      block->frequency = entering(block);
    if (!given && is_header(block))
      block->frequency = frequency_add(
          block->frequency,
          frequency_scale(block->frequency, trips[block->id].staying, trips[block->id].leaving));
    if (block->successors.count > 1)
      share_out(block);
  }
}

/* BEFORE is the header's frequency so far.  It must do for a loop that was never left, because the
   program ended within it.  */
static struct trips try_loop(const struct loop *loop, const struct trips *trips, int64_t before) {
  loop->header->frequency = before > TRIAL ? before : TRIAL;
  spread(loop->blocks, trips);
  int64_t leaving = 0;
  VEC_EACH(block, loop->blocks)
    VEC_EACH(edge, block->successors)
      if (!loop_holds(loop, edge.block))
        leaving = frequency_add(leaving, edge.block->frequency);
  if (leaving == 0)
    return (struct trips){frequency_subtract(before, ONCE), ONCE};
  return (struct trips){loop->latch->frequency, leaving};
}

void ssa_find_frequencies(struct ssa *ssa) {
  if (!ssa->proc->measured) {
    estimate(ssa);
    return;
  }
  int64_t *before = NEW_ARRAY(&ssa->analysis, int64_t, ssa->loops.count);
  for (int i = 0; i < ssa->loops.count; i++)
    before[i] = ssa->loops.at[i]->header->frequency;
  struct trips *trips = NEW_ARRAY(&ssa->analysis, struct trips, ssa->blocks.count);
  for (int i = ssa->loops.count - 1; i >= 0; i--)
    trips[ssa->loops.at[i]->header->id] = try_loop(ssa->loops.at[i], trips, before[i]);
  ssa->blocks.at[0]->frequency = ssa->proc->frequency;
  spread(ssa->blocks, trips);
}

bool is_hot(const struct ssa *ssa, const struct ssa_block *block) {
  return block->frequency > ONCE &&
         (!ssa->proc->measured || block->frequency >= ssa->optimiser->hottest / HOT_WITHIN);
}

bool is_among_hottest(const struct ssa *ssa, const struct ssa_block *block) {
  return ssa->proc->measured && is_hot(ssa, block) &&
         block->frequency >= ssa->optimiser->hottest / HOTTEST_WITHIN;
}

bool is_predictable(const struct ssa *ssa, const struct ssa_block *block) {
  int64_t total = total_odds(block);
  return ssa->proc->measured && (block->successors.at[IF_TRUE].odds < total / PREDICTABLE_WITHIN ||
                                 block->successors.at[IF_FALSE].odds < total / PREDICTABLE_WITHIN);
}

/* Rounding must not make a function that still runs seem dead.  */
void discount_call(const struct ssa *ssa, const struct ssa_block *block, struct proc *callee) {
  if (ssa->proc->measured && callee->measured && callee->frequency > ONCE)
    callee->frequency = ONCE + frequency_subtract(callee->frequency - ONCE, block->frequency);
}
