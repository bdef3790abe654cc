/* corrupt_ssa.c - damage to SSA form.  */
#include "corruptions.h"
#include "opt/ssa.h"

static struct value *find(struct victim *v, enum ssa_op op) {
  VEC_EACH(block, v->stage->ssa->blocks)
    SSA_EACH(value, block)
      if (value->op == op)
        return value;
  fatal_error("the victim has no value of kind %d", (int)op);
}

static struct value *pointer(struct victim *v) {
  return find(v, SSA_PARAMETER);
}

static void drop_successor(struct victim *v) {
  find(v, SSA_BRANCH)->block->successors.count--;
}

static void misnumber_edge(struct victim *v) {
  struct ssa_edge edge = find(v, SSA_BRANCH)->block->successors.at[0];
  edge.block->predecessors.at[edge.index].index++;
}

static void add_predecessor(struct victim *v, struct ssa_block *block) {
  struct ssa_edge first = block->predecessors.at[0];
  VEC_PUSH(v->b->arena, block->predecessors, first);
}

static void critical_edge(struct victim *v) {
  add_predecessor(v, find(v, SSA_BRANCH)->block->successors.at[0].block);
}

static void second_latch(struct victim *v) {
  add_predecessor(v, v->stage->ssa->loops.at[0]->header);
}

static void jump_backward(struct victim *v) {
  find(v, SSA_BRANCH)->block->successors.at[0].block->id = -1;
}

static void retype_phi(struct victim *v) {
  find(v, SSA_PHI)->kind = VALUE_DERIVED;
}

static void drop_phi_argument(struct victim *v) {
  find(v, SSA_PHI)->args.count--;
}

static void derive_pointer(struct victim *v) {
  find(v, SSA_BINOP)->args.at[0] = pointer(v);
}

static void compare_with_pointer(struct victim *v) {
  find(v, SSA_BRANCH)->args.at[0] = pointer(v);
}

static void mixed_select(struct victim *v) {
  struct value *value = find(v, SSA_BINOP), *first = value->args.at[0];
  value->op = SSA_SELECT;
  VEC_PUSH(v->b->arena, value->args, first);
  VEC_PUSH(v->b->arena, value->args, pointer(v));
}

static void store_integer(struct victim *v) {
  VEC_LAST(find(v, SSA_STORE)->args) = find(v, SSA_BINOP);
}

static void use_before_definition(struct victim *v) {
  find(v, SSA_BINOP)->args.at[0] = find(v, SSA_BINOP);
}

static void keep_removed(struct victim *v) {
  find(v, SSA_BINOP)->removed = true;
}

static void leave_variable(struct victim *v) {
  find(v, SSA_BINOP)->op = SSA_GET;
}

const struct corruption ssa_corruptions[] = {
    {"ssa", "a block has the successors that its end needs", drop_successor},
    {"ssa", "both ends of an edge agree", misnumber_edge},
    {"ssa", "no edge is critical", critical_edge},
    {"ssa", "a loop has one preheader and one latch", second_latch},
    {"ssa", "only a latch jumps backward, to its header", jump_backward},
    {"ssa", "a phi merges values of one kind", retype_phi},
    {"ssa", "a phi has an argument for each predecessor", drop_phi_argument},
    {"ssa", "no pointer is derived before instruction selection", derive_pointer},
    {"ssa", "values of one kind are compared", compare_with_pointer},
    {"ssa", "a SELECT chooses between values of one kind", mixed_select},
    {"ssa", "a store keeps the kind of its value", store_integer},
    {"ssa", "a value dominates its uses", use_before_definition},
    {"ssa", "a value is defined once, in its own block", keep_removed},
    {"ssa", "no variable is left", leave_variable},
    {0},
};
