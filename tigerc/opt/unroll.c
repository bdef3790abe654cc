/* unroll.c - writes out a small loop that runs a few times, by constants.  Each copy comes before
   the loop itself, which value numbering then finds to be unreachable.  */
#include "opt/passes.h"

#include "opt/clone.h"
#include "opt/frequency.h"
#include "opt/induction.h"
#include "opt/rename.h"

void unroll_loops(struct ssa *ssa) {
  int *regions = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  int *trips = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  int size = ssa_size(ssa->blocks), before = size;
  VEC_EACH(loop, ssa->loops) {
    int count = constant_trip_count(loop, UNROLL_TRIPS), added = count * ssa_size(loop->blocks);
    if (!loop->innermost || !is_hot(ssa, loop->preheader) || added == 0 || added > UNROLL_RESULT ||
        size > UNROLL_FULL_FUNCTION || activity_of(loop->blocks).calls)
      continue;
    size += added;
    trips[loop->header->id] = count;
    VEC_EACH(block, loop->blocks)
      regions[block->id] = loop->header->id;
  }
  if (size == before)
    return;
  ssa_demote(ssa, regions);
  VEC_EACH(loop, ssa->loops) {
    struct ssa_block *from = loop->preheader;
    for (int trip = 0; trip < trips[loop->header->id]; trip++) {
      ssa_peel(ssa, loop->blocks, from);
      /* The copy of the latch is now the one way in from outside.  */
      from = predecessor(loop->header, predecessor(loop->header, 0) == loop->latch ? 1 : 0);
    }
  }
  ssa_rename(ssa);
}
