/* checks.c - removes the checks that range analysis proves, and the branches that it decides.  */
#include "opt/passes.h"

#include "opt/ranges.h"

struct decision {
  struct ssa_block *block;
  int successor;
};

typedef VEC(struct decision) decision_vec;

static void decide(void *data, struct ranges *ranges, const struct cursor *c, struct value *value) {
  decision_vec *decisions = data;
  if (value->op != SSA_CHECK && value->op != SSA_BRANCH && value->op != SSA_SELECT)
    return;
  if (value->op == SSA_CHECK && value->args.count == 2)
    assume_length(ranges, value->args.at[1]);
  enum truth truth = ranges_decide(ranges, comparison_of(c->ssa, value));
  if (value->op == SSA_CHECK)
    value->removed = truth == ALWAYS;
  else if (truth != SOMETIMES && value->op == SSA_SELECT)
    ssa_replace(value, value->args.at[truth == ALWAYS ? 2 : 3]);
  else if (truth != SOMETIMES)
    VEC_PUSH(&c->ssa->analysis, *decisions,
             (struct decision){c->block, truth == ALWAYS ? IF_TRUE : IF_FALSE});
}

void remove_checks(struct ssa *ssa) {
  decision_vec decisions = {0};
  walk_with_ranges(ssa, decide, &decisions);
  VEC_EACH(decision, decisions)
    ssa_keep_successor(ssa, decision.block, decision.successor);
  ssa_tidy(ssa);
}
