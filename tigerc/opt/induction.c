/* induction.c - basic induction variables.  */
#include "opt/induction.h"

/* Whether the relation that holds at the start of BLOCK bounds the variable.  */
static bool bounds(struct induction *iv, const struct value *next, const struct ssa_block *block) {
  enum relop relop;
  const struct value *branch = ssa_condition(block, &relop);
  for (int side = 0; branch != NULL && side < 2; side++, relop = relop_mirror(relop)) {
    const struct value *tested = branch->args.at[side];
    bool strict = relop == (iv->step > 0 ? RELOP_LT : RELOP_GT);
    if ((tested != iv->phi && tested != next) ||
        !(strict || relop == (iv->step > 0 ? RELOP_LE : RELOP_GE)))
      continue;
    iv->limit = branch->args.at[!side];
    iv->tests_next = tested == next;
    iv->slack = (iv->tests_next ? 0 : iv->step) - (!strict ? 0 : iv->step > 0 ? 1 : -1);
    iv->test = branch->block;
    return true;
  }
  return false;
}

bool find_induction(struct value *phi, struct induction *induction) {
  const struct loop *loop = phi->block->loop;
  const struct value *next = phi->args.at[FROM_LATCH];
  if (!is_with_const(next, BINOP_PLUS) || next->args.at[0] != phi)
    return false;
  int64_t step = next->args.at[1]->constant;
  if (step == 0 || step > LARGEST_STEP || step < -LARGEST_STEP)
    return false;
  struct induction iv = {.phi = phi, .first = phi->args.at[FROM_PREHEADER], .step = step};
  bool found = false;
  for (const struct ssa_block *block = loop->latch; block != loop->header; block = block->dominator)
    if (bounds(&iv, next, block) && (!found || !loop_holds(loop, iv.limit->block))) {
      *induction = iv;
      found = true;
      if (!loop_holds(loop, iv.limit->block))
        break;
    }
  return found;
}

static bool is_modest(const struct value *value) {
  return value->op == SSA_CONST && value->constant == (int32_t)value->constant;
}

int constant_trip_count(const struct loop *loop, int most) {
  VEC_EACH(phi, loop->header->phis) {
    struct induction iv;
    if (!find_induction(phi, &iv) || !is_modest(iv.first) || !is_modest(iv.limit))
      continue;
    int64_t steps = (iv.limit->constant + iv.slack - iv.first->constant) / iv.step;
    if (steps < most)
      return steps < 0 ? 1 : (int)steps + 1;
  }
  return 0;
}
