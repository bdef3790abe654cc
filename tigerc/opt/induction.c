/* induction.c - basic induction variables.  */
#include "opt/induction.h"

/* Whether `TESTED RELOP LIMIT' bounds the variable, whose next value is NEXT.  */
static bool is_bound(struct induction *iv, const struct value *next, const struct value *tested,
                     enum relop relop, struct value *limit) {
  int direction = iv->step > 0 ? 1 : -1;
  bool strict = relop == (direction > 0 ? RELOP_LT : RELOP_GT);
  if ((tested != iv->phi && tested != next) ||
      !(strict || relop == (direction > 0 ? RELOP_LE : RELOP_GE)))
    return false;
  iv->limit = limit;
  iv->tests_next = tested == next;
  iv->slack = (iv->tests_next ? 0 : iv->step) - (strict ? direction : 0);
  return true;
}

/* The same for the relation that holds at the start of BLOCK, read either way.  */
static bool bounds(struct induction *iv, const struct value *next, const struct ssa_block *block) {
  enum relop relop;
  const struct value *branch = ssa_condition(block, &relop);
  if (branch == NULL)
    return false;
  struct value *left = branch->args.at[0], *right = branch->args.at[1];
  iv->test = branch->block;
  return is_bound(iv, next, left, relop, right) ||
         is_bound(iv, next, right, relop_mirror(relop), left);
}

/* The blocks that every iteration enters by a branch, from the last up.  They are found once for
   all of a loop's phis, and only those near its two ends are kept.  */
static ssa_block_vec tests_of(struct loop *loop) {
  if (loop->tests != NULL)
    return *loop->tests;
  ssa_block_vec *tests = loop->tests = NEW(loop->arena, ssa_block_vec);
  enum relop relop;
  for (struct ssa_block *block = loop->latch; block != loop->header; block = block->dominator)
    if (ssa_condition(block, &relop) != NULL)
      VEC_PUSH(loop->arena, *tests, block);
  int dropped = tests->count - 2 * INDUCTION_TESTS;
  if (dropped > 0) {
    tests->count -= dropped;
    for (int i = INDUCTION_TESTS; i < tests->count; i++)
      tests->at[i] = tests->at[i + dropped];
  }
  return *tests;
}

bool find_induction(struct value *phi, struct induction *induction) {
  struct loop *loop = phi->block->loop;
  const struct value *next = phi->args.at[FROM_LATCH];
  if (!is_with_const(next, BINOP_PLUS) || next->args.at[0] != phi)
    return false;
  int64_t step = next->args.at[1]->constant;
  if (step == 0 || step > LARGEST_STEP || step < -LARGEST_STEP)
    return false;
  struct induction iv = {.phi = phi, .first = phi->args.at[FROM_PREHEADER], .step = step};
  bool found = false;
  ssa_block_vec tests = tests_of(loop);
  VEC_EACH(block, tests) {
    if (!bounds(&iv, next, block))
      continue;
    bool fixed = !loop_holds(loop, iv.limit->block);
    if (fixed || !found)
      *induction = iv;
    if (fixed)
      return true;
    found = true;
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
