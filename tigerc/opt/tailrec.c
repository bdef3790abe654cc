/* tailrec.c - turns a function's calls of itself in tail position into a loop (Appel, 15.6).

   In `f(a) + f(b)' the second call becomes a jump too, with the sum so far in an accumulator; so
   does a product.  A lone `1 + f(a)' stays a call: if it never ends, it should run out of stack
   as its author expects, and not run for ever.  */
#include "opt/passes.h"

#include "opt/frequency.h"
#include "opt/rename.h"

struct tail {
  struct value *call;
  struct value *last; /* The operation that the call's result goes through, if any.  */
};

static bool is_own_call(const struct ssa *ssa, const struct value *value) {
  return value->op == SSA_CALL && value->callee->proc == ssa->proc;
}

/* The block must hold another call of the function, and after the second only arithmetic.  */
static struct tail find_accumulating_call(const struct ssa *ssa, struct ssa_block *block) {
  struct tail none = {0};
  int i = block->values.count - 1, calls = 0;
  while (i >= 0 && block->values.at[i]->op == SSA_BINOP && ssa_is_speculable(block->values.at[i]))
    i--;
  VEC_EACH(value, block->values)
    if (is_own_call(ssa, value))
      calls++;
  if (calls < 2 || !is_own_call(ssa, block->values.at[i]) || block->end->args.count == 0)
    return none;
  struct value *call = block->values.at[i], *result = block->end->args.at[0];
  if (!is_binop(result, BINOP_PLUS) && !is_binop(result, BINOP_MUL))
    return none;
  /* Look down a chain such as (x + call) + 1, in which each link has one use.  */
  for (struct value *link = result; is_binop(link, result->binop) && link->uses == 1;
       link = link->args.at[0])
    if (call->uses == 1 && (link->args.at[0] == call || link->args.at[1] == call))
      return (struct tail){call, result};
  return none;
}

static struct value *identity(struct ssa *ssa, enum binop binop) {
  return ssa_const(ssa, binop == BINOP_MUL ? 1 : 0);
}

/* Moves all but the parameters out of the entry, to the block that is returned.  The parameters'
   users read the variables of the same numbers instead.  */
static struct ssa_block *make_loop_top(struct ssa *ssa) {
  struct ssa_block *entry = ssa->blocks.at[0], *top = ssa_new_block(ssa);
  struct cursor in_entry = {ssa, entry, ssa->proc->at}, in_top = in_entry;
  in_top.block = top;
  VEC_EACH(temp, ssa->proc->parameters)
    ssa_new_variable(ssa, ssa->proc->temps.at[temp].kind, ssa->proc->temps.at[temp].name);
  value_vec values = ssa_take_values(entry);
  VEC_EACH(value, values) {
    if (value->op == SSA_PARAMETER) {
      int index = value->parameter;
      struct value *parameter = ssa_add(&in_entry, SSA_PARAMETER, value->kind, 0, NULL);
      parameter->parameter = index;
      ssa_set(&in_entry, index, parameter);
      value->op = SSA_GET;
      value->variable = index;
    }
    ssa_append(&in_top, value);
  }
  ssa_move_end(ssa, entry, top);
  ssa_jump(&in_entry, top);
  return top;
}

void loop_tail_recursion(struct ssa *ssa) {
  if (!calls_in(ssa)->recursive)
    return;
  duplicate_returns(ssa, 0);
  VEC(struct tail) tails = {0};
  const struct value *operation = NULL;
  VEC_EACH(block, ssa->blocks) {
    if (block->end->op != SSA_RETURN)
      continue;
    struct tail tail = {call_in_tail_position(block), NULL};
    if (tail.call == NULL)
      tail = find_accumulating_call(ssa, block);
    if (tail.call == NULL || !is_own_call(ssa, tail.call) ||
        (tail.last != NULL && operation != NULL && tail.last->binop != operation->binop))
      continue;
    operation = tail.last != NULL ? tail.last : operation;
    VEC_PUSH(&ssa->analysis, tails, tail);
    discount_call(ssa, block, ssa->proc);
  }
  if (tails.count == 0)
    return;

  struct ssa_block *top = make_loop_top(ssa);
  int accumulator = ssa_new_variable(ssa, VALUE_INT, NULL);
  if (operation != NULL) {
    ssa_set(&(struct cursor){.ssa = ssa, .block = ssa->blocks.at[0]}, accumulator,
            identity(ssa, operation->binop));
    VEC_EACH(block, ssa->blocks) {
      struct cursor c = {ssa, block, block->end->at};
      if (block->end->op == SSA_RETURN)
        block->end->args.at[0] =
            ssa_binop(&c, operation->binop, ssa_get(&c, accumulator), block->end->args.at[0]);
    }
  }
  VEC_EACH(tail, tails) {
    struct cursor c = {ssa, tail.call->block, tail.call->at};
    if (operation != NULL)
      ssa_set(&c, accumulator, c.block->end->args.at[0]);
    for (int i = 0; i < tail.call->args.count; i++)
      ssa_set(&c, i, tail.call->args.at[i]);
    ssa_replace(tail.call, operation != NULL ? identity(ssa, operation->binop)
                                             : ssa_zero(ssa, tail.call->kind));
    ssa_jump(&c, top);
  }
  ssa_rename(ssa);
}
