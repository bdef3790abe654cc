/* switch.c - an `else if' chain that compares one value with many constants becomes a jump through
   a table.  */
#include "opt/passes.h"

static bool is_case(const struct ssa_block *block) {
  const struct value *end = block->end;
  return end->op == SSA_BRANCH && (end->relop == RELOP_EQ || end->relop == RELOP_NE) &&
         end->args.at[0]->kind == VALUE_INT && end->args.at[1]->op == SSA_CONST &&
         end->args.at[1]->constant == (int32_t)end->args.at[1]->constant;
}

static int64_t constant_of(const struct ssa_block *test) {
  return test->end->args.at[1]->constant;
}

static struct ssa_block *if_equal(const struct ssa_block *test, bool equal) {
  return successor(test, (test->end->relop == RELOP_EQ) == equal ? IF_TRUE : IF_FALSE);
}

/* The successors of a branch have no phis, so edges to them can come from anywhere.  */
static void make_table(struct ssa *ssa, ssa_block_vec tests, int64_t low, int count) {
  struct ssa_block *first = tests.at[0];
  ssa_block_vec targets = {0};
  int_vec *cases = NEW(&ssa->arena, int_vec);
  for (int i = 0; i < count; i++)
    VEC_PUSH(&ssa->arena, *cases, tests.count);
  for (int i = tests.count - 1; i >= 0; i--)
    cases->at[constant_of(tests.at[i]) - low] = i;
  VEC_EACH(test, tests)
    VEC_PUSH(&ssa->analysis, targets, if_equal(test, true));
  VEC_PUSH(&ssa->analysis, targets, if_equal(VEC_LAST(tests), false));

  struct cursor c = {ssa, first, first->end->at};
  struct value *index = first->end->args.at[0];
  if (low != 0)
    index = ssa_with_const(&c, BINOP_PLUS, index, -low);
  ssa_keep_successor(ssa, first, -1);
  ssa_add(&c, SSA_SWITCH, VALUE_INT, 1, &index)->cases = cases;
  VEC_EACH(target, targets)
    ssa_add_edge(ssa, first, target);
}

void form_switches(struct ssa *ssa) {
  bool *chained = NEW_ARRAY(&ssa->analysis, bool, ssa->blocks.count);
  VEC_EACH(first, ssa->blocks) {
    if (chained[first->id] || !is_case(first))
      continue;
    ssa_block_vec tests = {0};
    int64_t low = INT64_MAX, high = INT64_MIN;
    struct ssa_block *test = first;
    do {
      VEC_PUSH(&ssa->analysis, tests, test);
      chained[test->id] = true;
      low = constant_of(test) < low ? constant_of(test) : low;
      high = constant_of(test) > high ? constant_of(test) : high;
      test = if_equal(test, false);
    } while (test->values.count == 0 && is_case(test) &&
             test->end->args.at[0] == first->end->args.at[0]);
    low = low > 0 && low < SWITCH_SPARSE ? 0 : low;
    if (tests.count >= SWITCH_CASES && high - low < (int64_t)SWITCH_SPARSE * tests.count)
      make_table(ssa, tests, low, (int)(high - low + 1));
  }
  ssa_tidy(ssa);
}
