/* roots.c - the pointers that must wait in the frame while a call may collect (Appel, chapter 13).
 */
#include "back/spill.h"

int *spill_find_roots(struct liveness *liveness, struct story *story) {
  const struct assem_fn *fn = liveness->fn;
  int *spills = NEW_ARRAY(liveness->arena, int, fn->temps.count);
  for (int temp = 0; temp < fn->temps.count; temp++)
    spills[temp] = NO_TEMP;
  bool any = false;
  for (int n = 0; n < fn->blocks.count; n++) {
    instr_vec instrs = fn->blocks.at[n].instrs;
    liveness_at_end(liveness, n);
    for (int i = instrs.count - 1; i >= 0; i--) {
      if (instrs.at[i]->is_call && instrs.at[i]->collects)
        VEC_EACH(temp, liveness->live)
          if (fn->temps.at[temp].kind == VALUE_POINTER && spills[temp] == NO_TEMP) {
            spills[temp] = temp;
            any = true;
            story_add_step(story, (struct step){.kind = STEP_ROOT, .temp = temp});
          }
      liveness_step_over(liveness, instrs.at[i]);
    }
  }
  return any ? spills : NULL;
}
