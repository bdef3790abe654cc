/* tailcall.c - a call whose result is returned at once becomes a jump, if it passes nothing on the
   stack.  Returns are duplicated first, which also lets some of them do without the frame.  */
#include "opt/passes.h"

struct value *call_in_tail_position(const struct ssa_block *block) {
  const struct value *end = block->end;
  struct value *last = block->values.count > 0 ? VEC_LAST(block->values) : NULL;
  return end->op == SSA_RETURN && last != NULL && last->op == SSA_CALL &&
                 (end->args.count == 0 || end->args.at[0] == last)
             ? last
             : NULL;
}

void form_tail_calls(struct ssa *ssa) {
  duplicate_returns(ssa);
  VEC_EACH(block, ssa->blocks) {
    struct value *call = call_in_tail_position(block);
    if (call == NULL || call->args.count > ARGUMENT_REGISTERS)
      continue;
    block->values.count--;
    call->op = SSA_TAIL_CALL;
    call->uses = 0;
    block->end = call;
  }
}
