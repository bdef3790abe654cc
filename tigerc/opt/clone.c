/* clone.c - copying blocks.  */
#include "opt/clone.h"

/* Constants may be another function's.  */
static struct value *copy_of(struct ssa *ssa, struct value *value) {
  if (value->op == SSA_NAME)
    return ssa_name(ssa, value->literal);
  if (value->op == SSA_CONST)
    return value->constant == 0 ? ssa_zero(ssa, value->kind) : ssa_const(ssa, value->constant);
  return value->copy != NULL ? value->copy : value;
}

/* Phis get their arguments with the edges.  */
static void copy_values(struct ssa *ssa, const struct ssa_block *block) {
  SSA_EACH(value, block) {
    if (value->copy != NULL)
      continue;
    struct cursor c = {ssa, block->copy, value->at};
    int count = value->op == SSA_PHI ? 0 : value->args.count;
    struct value *copy = ssa_add(&c, value->op, value->kind, count, value->args.at);
    struct value made = *copy;
    *copy = *value;
    copy->id = made.id;
    copy->args = made.args;
    copy->block = made.block;
    for (int i = 0; i < count; i++)
      copy->args.at[i] = copy_of(ssa, copy->args.at[i]);
    value->copy = copy;
  }
}

static void copy_edge(struct ssa *ssa, struct ssa_block *from, struct ssa_edge edge, bool leaves) {
  struct ssa_block *to = leaves ? edge.block : edge.block->copy;
  ssa_add_edge(ssa, from, to);
  VEC_LAST(from->successors).odds = edge.odds;
  for (int i = 0; i < to->phis.count; i++) {
    struct value *arg = copy_of(ssa, edge.block->phis.at[i]->args.at[edge.index]);
    VEC_PUSH(&ssa->arena, to->phis.at[i]->args, arg);
  }
}

struct ssa_block *ssa_clone(struct ssa *ssa, ssa_block_vec blocks, bool open) {
  VEC_EACH(block, blocks) {
    block->copy = ssa_new_block(ssa);
    block->copy->frequency = block->frequency;
    copy_values(ssa, block);
  }
  VEC_EACH(block, blocks)
    VEC_EACH(edge, block->successors)
      copy_edge(ssa, block->copy, edge,
                edge.block->copy == NULL || (open && edge.block == blocks.at[0]));
  struct ssa_block *first = blocks.at[0]->copy;
  VEC_EACH(block, blocks) {
    block->copy = NULL;
    SSA_EACH(value, block)
      value->copy = NULL;
  }
  return first;
}

struct ssa_block *ssa_peel(struct ssa *ssa, ssa_block_vec blocks, struct ssa_block *from) {
  VEC_EACH(phi, blocks.at[0]->phis)
    phi->copy = phi->args.at[from->successors.at[0].index];
  struct ssa_block *copy = ssa_clone(ssa, blocks, true);
  ssa_redirect(ssa, from, 0, copy);
  return copy;
}
