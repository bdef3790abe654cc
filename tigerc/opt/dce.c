/* dce.c - dead-code elimination: keeps what has an effect, and whatever that needs.
   Loops and calls stay, since they might never end.  */
#include "opt/passes.h"

static void need(struct arena *arena, value_vec *work, struct value *value) {
  ssa_resolve_args(value);
  VEC_EACH(arg, value->args)
    if (arg->removed) {
      arg->removed = false;
      VEC_PUSH(arena, *work, arg);
    }
}

/* Takes every value that IS_SUSPECT to be dead, until something that stays is found to need it.  */
static void sweep(struct ssa *ssa, bool (*is_suspect)(const struct value *value)) {
  struct arena arena = {0};
  value_vec work = {0};
  VEC_EACH(block, ssa->blocks)
    SSA_EACH(value, block) {
      if (is_suspect(value))
        value->removed = true;
      else if (!value->removed)
        VEC_PUSH(&arena, work, value);
    }
  while (work.count > 0)
    need(&arena, &work, VEC_POP(work));
  arena_free(&arena);
  ssa_tidy(ssa);
}

static bool has_no_effect(const struct value *value) {
  return !does(value, OPERATION_NEEDED);
}

void remove_dead_code(struct ssa *ssa) {
  sweep(ssa, has_no_effect);
}

static bool is_phi(const struct value *value) {
  return value->op == SSA_PHI;
}

void remove_dead_phis(struct ssa *ssa) {
  sweep(ssa, is_phi);
}
