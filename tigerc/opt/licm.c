/* licm.c - loop-invariant code motion (Appel, section 18.2).

   What is safe anywhere may always move to the preheader.  A check, or a load that one guards, may
   move only from the very start of the loop, where nothing that could be seen comes before it.  */
#include "opt/passes.h"

#include "opt/nonnil.h"

static bool is_invariant(const struct loop *loop, const struct activity *activity,
                         const struct value *value) {
  if (does(value, OPERATION_PINNED) ||
      (does(value, OPERATION_READS) && may_change(activity, value->access)))
    return false;
  VEC_EACH(arg, value->args)
    if (loop_holds(loop, arg->block))
      return false;
  return true;
}

/* A hoisted value takes a register for the whole loop, or else a slot that is no faster.  */
static bool pays(const struct loop *loop, const struct activity *activity,
                 const struct value *value) {
  if (value->op == SSA_LOAD && value->access->kind == ACCESS_LENGTH)
    return true;
  if (activity->calls && (value->op == SSA_LOAD || is_binop(value, BINOP_PLUS)))
    return false;
  return loop->innermost || dominates(value->block, loop->latch);
}

static bool is_sum(const struct value *value) {
  return is_binop(value, BINOP_PLUS) || is_binop(value, BINOP_MINUS);
}

/* Rewrites (x + a) - b as x + (a - b) and the like, where only x changes in the loop.  */
static void group_invariant_terms(struct ssa *ssa, const struct loop *loop, struct value *sum) {
  if (!is_sum(sum) || sum->args.at[1]->block == NULL || loop_holds(loop, sum->args.at[1]->block))
    return;
  const struct value *inner = sum->args.at[0];
  if (!is_sum(inner) || inner->uses != 1 || !loop_holds(loop, inner->block))
    return;
  struct loop_operands terms;
  if (!split_operands(loop, inner, &terms) ||
      (inner->binop == BINOP_MINUS && terms.invariant != inner->args.at[1]))
    return;
  struct cursor c = {ssa, loop->preheader, sum->at};
  sum->args.at[1] = ssa_binop(&c, inner->binop == sum->binop ? BINOP_PLUS : BINOP_MINUS,
                              terms.invariant, sum->args.at[1]);
  sum->args.at[0] = terms.varying;
  sum->binop = inner->binop;
}

/* An addition has three operands on most machines, and can be part of an address.  */
static void negate_invariant_term(struct ssa *ssa, const struct loop *loop, struct value *value) {
  if (!is_binop(value, BINOP_MINUS) || value->args.at[0]->op != SSA_PHI ||
      value->args.at[0]->block != loop->header || value->args.at[0]->uses == 1 ||
      value->args.at[1]->block == NULL || loop_holds(loop, value->args.at[1]->block))
    return;
  struct cursor c = {ssa, loop->preheader, value->at};
  value->binop = BINOP_PLUS;
  value->args.at[1] = ssa_binop(&c, BINOP_MINUS, ssa_const(ssa, 0), value->args.at[1]);
}

static void hoist_from(struct ssa *ssa, const struct loop *loop, const struct nonnil *nonnil) {
  struct activity activity = activity_of(loop->blocks);
  VEC_EACH(block, loop->blocks) {
    bool at_start = block == loop->header;
    value_vec values = ssa_take_values(block);
    VEC_EACH(value, values) {
      if (loop->innermost && !activity.calls) {
        group_invariant_terms(ssa, loop, value);
        negate_invariant_term(ssa, loop, value);
      }
      bool moves = is_invariant(loop, &activity, value) && pays(loop, &activity, value) &&
                   (at_start || is_safe_at(nonnil, value, loop->preheader));
      ssa_append(&(struct cursor){.ssa = ssa, .block = moves ? loop->preheader : block}, value);
      at_start &= moves || !does(value, OPERATION_FAILS | OPERATION_CALLS);
    }
  }
}

/* Inner loops go first, so that a value can leave several.  */
void hoist_invariants(struct ssa *ssa) {
  if (ssa->loops.count == 0)
    return;
  struct nonnil nonnil = find_nonnil(ssa);
  for (int i = ssa->loops.count - 1; i >= 0; i--)
    hoist_from(ssa, ssa->loops.at[i], &nonnil);
  ssa_tidy(ssa);
}
