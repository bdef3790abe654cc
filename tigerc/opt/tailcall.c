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

/* A function puts its statics back as it returns.  If its last call cannot tell, that may as well
   be done before the call.  */
static void move_call_past_stores(struct ssa_block *block) {
  value_vec values = block->values;
  int place = values.count - 1;
  while (place >= 0 && is_static_store(values.at[place]))
    place--;
  if (block->end->op != SSA_RETURN || place < 0 || values.at[place]->op != SSA_CALL)
    return;
  struct value *call = values.at[place];
  for (int i = place + 1; i < values.count; i++)
    if (values.at[i]->args.at[0] == call ||
        classes_have(&call_effects(call->callee)->touches, values.at[i]->access))
      return;
  for (; place + 1 < values.count; place++)
    values.at[place] = values.at[place + 1];
  values.at[place] = call;
}

void form_tail_calls(struct ssa *ssa) {
  duplicate_returns(ssa, TAIL_STORES);
  VEC_EACH(block, ssa->blocks) {
    move_call_past_stores(block);
    struct value *call = call_in_tail_position(block);
    if (call == NULL || call->args.count > ARGUMENT_REGISTERS)
      continue;
    block->values.count--;
    call->op = SSA_TAIL_CALL;
    call->uses = 0;
    block->end = call;
  }
}
