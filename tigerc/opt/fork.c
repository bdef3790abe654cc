/* fork.c - branches in the middle of a block.  */
#include "opt/fork.h"

#include "opt/clone.h"
#include "opt/frequency.h"

struct fork fork_on(struct cursor *c, struct comparison test) {
  struct fork fork = {*c, *c};
  fork.yes.block = ssa_new_block(c->ssa);
  fork.no.block = ssa_new_block(c->ssa);
  struct ssa_block *rest = ssa_new_block(c->ssa);
  ssa_move_end(c->ssa, c->block, rest);
  ssa_branch(c, test.relop, test.left, test.right, fork.yes.block, fork.no.block);
  c->block = rest;
  return fork;
}

struct value *fork_join(const struct cursor *c, const struct fork *fork, struct value *if_yes,
                        struct value *if_no) {
  ssa_jump(&fork->yes, c->block);
  ssa_jump(&fork->no, c->block);
  return ssa_add(c, SSA_PHI, if_yes->kind, 2, (struct value *[]){if_yes, if_no});
}

struct cursor before_loop(struct ssa *ssa, const struct loop *loop) {
  return (struct cursor){ssa, loop->preheader, loop->header->end->at};
}

struct ssa_block *spare_copy(struct ssa *ssa, const struct loop *loop) {
  struct ssa_block *copy = ssa_clone(ssa, loop->blocks, false), *entry = ssa_new_block(ssa);
  ssa_jump(&(struct cursor){ssa, entry, loop->header->end->at}, copy);
  for (int i = 0; i < copy->phis.count; i++)
    VEC_PUSH(&ssa->arena, copy->phis.at[i]->args,
             loop->header->phis.at[i]->args.at[FROM_PREHEADER]);
  return entry;
}

void fork_unless(struct cursor *c, struct comparison test, struct ssa_block *spare) {
  struct ssa_block *rest = ssa_new_block(c->ssa);
  ssa_move_end(c->ssa, c->block, rest);
  ssa_branch(c, test.relop, test.left, test.right, rest, spare);
  expect_true(c->block);
  c->block = rest;
}
