/* dce.c - dead-code elimination: keeps what has an effect, and whatever that needs.
   Loops and calls stay, since they might never end.  */
#include "opt/passes.h"

/* Takes every value without an effect, or only the phis, to be dead until something that stays is
   found to need it.  Says whether any are dead.  */
static bool sweep(struct ssa *ssa, bool only_phis) {
  struct arena arena = {0};
  value_vec work = {0};
  int dead = 0;
  VEC_EACH(block, ssa->blocks)
    SSA_EACH(value, block) {
      if (only_phis ? value->op == SSA_PHI : !does(value, OPERATION_NEEDED)) {
        value->removed = true;
        dead++;
      } else if (!value->removed && value->args.count > 0) {
        VEC_PUSH(&arena, work, value);
      }
    }
  while (work.count > 0 && dead > 0) {
    const struct value *user = VEC_POP(work);
    VEC_EACH(arg, user->args) {
      arg = ssa_resolve(arg);
      if (arg->removed) {
        arg->removed = false;
        dead--;
        VEC_PUSH(&arena, work, arg);
      }
    }
  }
  arena_free(&arena);
  return dead > 0;
}

void remove_dead_code(struct ssa *ssa) {
  if (sweep(ssa, false))
    ssa_tidy(ssa);
}

void remove_dead_phis(struct ssa *ssa) {
  sweep(ssa, true);
  ssa_tidy(ssa);
}
