/* signs.c - a loop that takes a number apart, as by `n := n / 2', is preceded by a test that the
   number is not negative.  Ranges then show that it never is, and `divide' corrects no signs.  A
   negative number goes to a copy of the loop.  */
#include "opt/passes.h"

#include "opt/fork.h"
#include "opt/frequency.h"
#include "opt/rename.h"

static bool is_divided_down(const struct value *phi) {
  const struct value *next = phi->args.at[FROM_LATCH];
  return is_with_const(next, BINOP_DIV) && next->args.at[0] == phi &&
         next->args.at[1]->constant > 0 && phi->args.at[FROM_PREHEADER]->op != SSA_CONST;
}

static bool is_suitable(const struct ssa *ssa, const struct loop *loop) {
  bool divides = false;
  VEC_EACH(phi, loop->header->phis)
    divides |= is_divided_down(phi);
  return divides && loop->innermost && is_hot(ssa, loop->preheader) &&
         ssa_size(loop->blocks) <= VERSION_LOOP && !activity_of(loop->blocks).calls;
}

static void test_signs(struct ssa *ssa, const struct loop *loop) {
  struct ssa_block *spare = spare_copy(ssa, loop);
  struct cursor c = before_loop(ssa, loop);
  VEC_EACH(phi, loop->header->phis)
    if (is_divided_down(phi))
      fork_unless(&c,
                  (struct comparison){RELOP_GE, phi->args.at[FROM_PREHEADER], ssa_const(ssa, 0)},
                  spare);
}

void version_by_signs(struct ssa *ssa) {
  VEC(const struct loop *) chosen = {0};
  VEC_EACH(loop, ssa->loops)
    if (is_suitable(ssa, loop))
      VEC_PUSH(&ssa->analysis, chosen, loop);
  if (chosen.count == 0 || ssa_size(ssa->blocks) > VERSION_FULL_FUNCTION)
    return;
  int *regions = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  VEC_EACH(loop, chosen)
    VEC_EACH(block, loop->blocks)
      regions[block->id] = loop->header->id;
  ssa_demote(ssa, regions);
  VEC_EACH(loop, chosen)
    test_signs(ssa, loop);
  ssa_rename(ssa);
}
