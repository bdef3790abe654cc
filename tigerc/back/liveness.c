/* liveness.c - solves the data-flow equations
     out[b] = the union of in[s] over the successors s of b
     in[b] = use[b] + (out[b] - def[b])
   by sweeping backward over the blocks until nothing changes.  */
#include "back/liveness.h"

#include <string.h>

struct liveness *liveness_start(struct arena *arena, const struct assem_fn *fn) {
  struct liveness *liveness = NEW(arena, struct liveness);
  *liveness = (struct liveness){fn, arena, NEW_ARRAY(arena, int_vec, fn->blocks.count),
                                NEW_ARRAY(arena, char, fn->blocks.count),
                                intset_new(arena, fn->temps.count)};
  memset(liveness->stale, true, (size_t)fn->blocks.count);
  return liveness;
}

void liveness_at_end(struct liveness *liveness, int block) {
  liveness->live.count = 0;
  VEC_EACH(successor, liveness->fn->blocks.at[block].successors)
    VEC_EACH(temp, liveness->in[successor])
      intset_add(&liveness->live, temp);
}

void liveness_step_back(struct liveness *liveness, const struct effects *effects) {
  VEC_EACH(temp, effects->defs)
    intset_remove(&liveness->live, temp);
  VEC_EACH(temp, effects->uses)
    intset_add(&liveness->live, temp);
}

void liveness_step_over(struct liveness *liveness, const struct instr *instr) {
  struct effects effects;
  instr_effects(liveness->fn, instr, &effects);
  liveness_step_back(liveness, &effects);
}

/* Sets only grow, so their sizes tell whether they have changed.  */
static void update(struct liveness *liveness, int n) {
  const struct assem_block *block = &liveness->fn->blocks.at[n];
  liveness->stale[n] = false;
  liveness_at_end(liveness, n);
  for (int i = block->instrs.count - 1; i >= 0; i--)
    liveness_step_over(liveness, block->instrs.at[i]);
  int count = liveness->live.count;
  if (count == liveness->in[n].count)
    return;
  int *members = arena_copy(liveness->arena, liveness->live.at, (size_t)count * sizeof(int));
  liveness->in[n] = (int_vec){members, count, count};
  VEC_EACH(predecessor, block->predecessors)
    liveness->stale[predecessor] = true;
}

bool liveness_iterate(struct liveness *liveness) {
  size_t count = (size_t)liveness->fn->blocks.count;
  const char *stale = liveness->stale;
  for (const char *next = stale + count; (next = memrchr(stale, true, (size_t)(next - stale)));)
    update(liveness, (int)(next - stale));
  return memchr(stale, true, count) != NULL;
}

struct liveness *liveness_compute(struct arena *arena, const struct assem_fn *fn) {
  struct liveness *liveness = liveness_start(arena, fn);
  while (liveness_iterate(liveness))
    continue;
  return liveness;
}
