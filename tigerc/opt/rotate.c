/* rotate.c - makes a `while' loop test at the bottom, by copying its test in front of it.  Then the
   preheader runs only if the body will, which is what lets code move there.  */
#include "opt/passes.h"

#include "opt/clone.h"
#include "opt/rename.h"

static bool ends_with_exit(const struct loop *loop, const struct ssa_block *block) {
  return block->end->op == SSA_BRANCH &&
         !(loop_holds(loop, successor(block, 0)) && loop_holds(loop, successor(block, 1)));
}

static bool tests_at_bottom(const struct loop *loop) {
  return loop->latch->predecessors.count == 1 && loop->latch->values.count <= 1 &&
         (loop->latch->values.count == 0 || loop->latch->values.at[0]->op == SSA_BINOP) &&
         ends_with_exit(loop, predecessor(loop->latch, 0));
}

void rotate_loops(struct ssa *ssa) {
  int *headers = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  bool any = false;
  VEC_EACH(loop, ssa->loops)
    if (ends_with_exit(loop, loop->header) && !tests_at_bottom(loop) &&
        loop->header->phis.count <= MOST_COPIED_PHIS &&
        ssa_size(only_block(&loop->header)) <= ROTATE_TEST) {
      headers[loop->header->id] = loop->header->id;
      any = true;
    }
  if (!any)
    return;
  ssa_demote(ssa, headers);
  VEC_EACH(loop, ssa->loops)
    if (headers[loop->header->id] != 0)
      ssa_peel(ssa, only_block(&loop->header), loop->preheader);
  ssa_rename(ssa);
}
