/* verify.c - the invariants of SSA form.  */
#include "opt/verify.h"

static bool fits_successors(const struct value *end, int count) {
  if (end->op == SSA_SWITCH)
    return count > 1;
  return count == (end->op == SSA_BRANCH ? 2 : end->op == SSA_JUMP ? 1 : 0);
}

static void check_edges(const struct verifier *v, const struct ssa_block *block) {
  int count = block->successors.count;
  verify_that(v, fits_successors(block->end, count),
              "a block has the successors that its end needs");
  for (int i = 0; i < count; i++) {
    struct ssa_edge edge = block->successors.at[i];
    struct ssa_edge back = edge.block->predecessors.at[edge.index];
    verify_that(v, back.block == block && back.index == i, "both ends of an edge agree");
    verify_that(v, count == 1 || edge.block->predecessors.count == 1, "no edge is critical");
    verify_that(v,
                edge.block->id > block->id || (is_header(edge.block) && edge.index == FROM_LATCH &&
                                               dominates(edge.block, block)),
                "only a latch jumps backward, to its header");
  }
  verify_that(v, !is_header(block) || block->predecessors.count == 2,
              "a loop has one preheader and one latch");
}

static void check_kinds(const struct verifier *v, const struct value *value) {
  struct value *const *args = value->args.at;
  if (value->op == SSA_PHI)
    VEC_EACH(arg, value->args)
      verify_that(v, arg->kind == value->kind, "a phi merges values of one kind");
  if (value->op == SSA_BINOP)
    verify_that(v, args[0]->kind == VALUE_INT && args[1]->kind == VALUE_INT,
                "no pointer is derived before instruction selection");
  if (value->op == SSA_BRANCH || value->op == SSA_SELECT)
    verify_that(v, args[0]->kind == args[1]->kind, "values of one kind are compared");
  if (value->op == SSA_SELECT)
    verify_that(v, args[2]->kind == value->kind && args[3]->kind == value->kind,
                "a SELECT chooses between values of one kind");
  if (value->op == SSA_STORE)
    verify_that(v, VEC_LAST(value->args)->kind == value->access->value,
                "a store keeps the kind of its value");
}

/* Blocks are in order, so all that can dominate a use other than a phi's has been DEFINED.  */
static void check_use(const struct verifier *v, const bool *defined, const struct value *arg,
                      const struct ssa_block *block) {
  verify_that(v, arg->block == NULL || (defined[arg->id] && dominates(arg->block, block)),
              "a value dominates its uses");
}

void verify_ssa(const struct verifier *v, const struct ssa *ssa) {
  bool *defined = NEW_ARRAY(v->arena, bool, ssa->value_count);
  VEC_EACH(block, ssa->blocks) {
    check_edges(v, block);
    SSA_EACH(value, block) {
      verify_that(v, value->block == block && !value->removed && !defined[value->id],
                  "a value is defined once, in its own block");
      verify_that(v, value->op != SSA_GET && value->op != SSA_SET, "no variable is left");
      verify_that(v, value->op != SSA_PHI || value->args.count == block->predecessors.count,
                  "a phi has an argument for each predecessor");
      check_kinds(v, value);
      for (int i = 0; value->op != SSA_PHI && i < value->args.count; i++)
        check_use(v, defined, value->args.at[i], block);
      defined[value->id] = true;
    }
    VEC_EACH(edge, block->successors)
      VEC_EACH(phi, edge.block->phis)
        check_use(v, defined, phi->args.at[edge.index], block);
  }
}
