/* regalloc.c - register allocation: build, colour, rewrite, repeat.  */
#include "back/regalloc.h"

#include "back/color.h"
#include "back/spill.h"

static void find_roots(struct liveness *liveness, struct assem_fn *fn) {
  for (int n = 0; n < fn->blocks.count; n++) {
    instr_vec instrs = fn->blocks.at[n].instrs;
    liveness_at_end(liveness, n);
    for (int i = instrs.count - 1; i >= 0; i--) {
      if (instrs.at[i]->collects)
        VEC_EACH(temp, liveness->live)
          if (fn->temps.at[temp].kind == VALUE_POINTER)
            VEC_PUSH(fn->arena, instrs.at[i]->roots, temp);
      liveness_step_over(liveness, instrs.at[i]);
    }
  }
}

/* The collector cannot know which registers a callee has saved, so no pointer may wait in one.  */
static struct liveness *spill_roots(struct arena *arena, struct assem_fn *fn, bool thorough,
                                    struct story *story) {
  struct liveness *liveness = liveness_compute(arena, fn);
  int *spills = fn->may_collect ? spill_find_roots(liveness, story) : NULL;
  if (spills == NULL)
    return liveness;
  if (thorough)
    spill_coalesce_roots(fn, interference_build(liveness), spills);
  spill_rewrite(liveness, fn, spills, thorough);
  return liveness_compute(arena, fn);
}

void regalloc(struct assem_fn *fn, bool thorough, struct story *story) {
  struct arena round = {0};
  story_begin_round(story);
  spill_crowded(fn, story);
  struct liveness *liveness = spill_roots(&round, fn, thorough, story);
  for (;;) {
    struct interference *graph = interference_build(liveness);
    story_add_graph(story, graph);
    int *spills = color(fn, graph, thorough, story);
    if (spills == NULL)
      break;
    if (thorough)
      spill_coalesce(liveness, graph, spills);
    spill_rewrite(liveness, fn, spills, thorough);
    arena_free(&round);
    story_begin_round(story);
    liveness = liveness_compute(&round, fn);
  }
  assign_slots(liveness, fn);
  if (fn->may_collect)
    find_roots(liveness, fn);
  arena_free(&round);
}
