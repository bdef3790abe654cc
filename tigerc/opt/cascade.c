/* cascade.c - in a row of `else if' tests of one value, each test falls through to the next.

   Without a profile, traces follow the true way of a branch.  That would put each arm between two
   tests, and the nth arm would be n jumps away.  With the tests negated, it is one.  */
#include "opt/passes.h"

#include "opt/frequency.h"

/* What BLOCK's branch compares with a constant, perhaps by range or by table; or null.  */
static const struct value *subject_of(const struct ssa_block *block) {
  if (block->end->op != SSA_BRANCH || block->end->args.at[1]->block != NULL)
    return NULL;
  const struct value *value = block->end->args.at[0];
  if (value->op == SSA_LOAD && value->access->kind == ACCESS_BYTE &&
      value->args.at[0]->op == SSA_NAME)
    value = value->args.at[1];
  return is_with_const(value, BINOP_PLUS) ? value->args.at[0] : value;
}

static bool tests_next(const struct ssa_block *block, const struct value *subject) {
  if (block->values.count == 0 && block->end->op == SSA_JUMP && !is_header(successor(block, 0)))
    block = successor(block, 0);
  return block->values.count <= CASCADE_WORK && subject_of(block) == subject;
}

/* Each successor of a branch has no other predecessor.  */
static void negate(struct ssa *ssa, struct ssa_block *block) {
  struct ssa_edge *edges = block->successors.at, was_true = edges[IF_TRUE];
  edges[IF_TRUE] = edges[IF_FALSE];
  edges[IF_FALSE] = was_true;
  for (int way = IF_TRUE; way <= IF_FALSE; way++)
    edges[way].block->predecessors.at[0].index = way;
  block->end->relop = relop_negate(block->end->relop);
  ssa->edges_changed = true;
}

void cascade_tests(struct ssa *ssa) {
  if (ssa->proc->measured)
    return;
  VEC_EACH(block, ssa->blocks) {
    const struct value *subject = subject_of(block);
    if (subject != NULL && is_hot(ssa, block) && tests_next(successor(block, IF_FALSE), subject) &&
        !tests_next(successor(block, IF_TRUE), subject))
      negate(ssa, block);
  }
  if (ssa->edges_changed)
    ssa_tidy(ssa);
}
