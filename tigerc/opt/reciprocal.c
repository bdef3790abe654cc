/* reciprocal.c - division by a loop's invariant as multiplication, with a multiplier that is worked
   out before the loop (Granlund and Montgomery, figure 5.1).  It is exact for all operands:

     before the loop    size = |d|, shift = floor(log2(size - 1)), or 0 if the size is 1
                        multiplier = floor(2^(64 + shift) / size) + 1 - 2^64
     in it              n / size = (MULHIGH(n, multiplier) + n >> shift) - (n >> 63)  */
#include "opt/passes.h"

#include "opt/divisors.h"
#include "opt/frequency.h"

struct reciprocal {
  struct value *divisor, *size, *shift, *multiplier;
};

/* The check of the divisor may be yet to come, so zero is taken as one.  The size is unsigned.  */
static struct reciprocal reciprocal_of(const struct cursor *c, struct value *divisor) {
  struct value *zero = ssa_const(c->ssa, 0), *one = ssa_const(c->ssa, 1);
  struct value *negated = ssa_binop(c, BINOP_MINUS, zero, divisor);
  struct value *size = ssa_select(c, RELOP_LT, divisor, zero, negated, divisor);
  size = ssa_select(c, RELOP_EQ, divisor, zero, one, size);
  struct value *shift = ssa_binop(c, BINOP_TOPBIT, ssa_with_const(c, BINOP_PLUS, size, -1), zero);
  struct value *scale =
      ssa_binop(c, BINOP_LSHIFT, ssa_select(c, RELOP_NE, size, one, one, zero), shift);
  struct value *multiplier =
      ssa_binop(c, BINOP_PLUS, ssa_binop(c, BINOP_DIVHIGH, scale, size), one);
  return (struct reciprocal){divisor, size, shift, multiplier};
}

static struct value *over_size(const struct cursor *c, struct value *n, struct reciprocal r) {
  struct value *high = ssa_binop(c, BINOP_PLUS, ssa_binop(c, BINOP_MULHIGH, n, r.multiplier), n);
  struct value *rounded_down = ssa_binop(c, BINOP_ARSHIFT, high, r.shift);
  return ssa_binop(c, BINOP_MINUS, rounded_down, ssa_with_const(c, BINOP_ARSHIFT, n, 63));
}

/* Value numbering shares what several divisions work out from one divisor.  */
static struct value *multiply_instead(const struct cursor *c, const struct loop *loop,
                                      const struct value *division) {
  struct cursor before = {c->ssa, loop->preheader, c->at};
  struct reciprocal r = reciprocal_of(&before, steady_divisor(&before, loop, division));
  struct value *n = division->args.at[0], *quotient = over_size(c, n, r);
  if (division->binop == BINOP_MOD)
    return ssa_binop(c, BINOP_MINUS, n, ssa_binop(c, BINOP_MUL, quotient, r.size));
  struct value *sign = ssa_select(&before, RELOP_LT, r.divisor, ssa_const(c->ssa, 0),
                                  ssa_const(c->ssa, -1), ssa_const(c->ssa, 1));
  return ssa_binop(c, BINOP_MUL, quotient, sign);
}

/* A loop that goes on only while something divides evenly mostly ends at once.  */
static bool seldom_repeats(const struct loop *loop, const struct value *division) {
  const struct value *end = division->block->end;
  return loop == division->block->loop && end->op == SSA_BRANCH && end->args.at[0] == division &&
         (end->relop == RELOP_EQ || end->relop == RELOP_NE) &&
         !loop_holds(loop, successor(end->block, end->relop == RELOP_EQ ? IF_FALSE : IF_TRUE));
}

static const struct loop *loop_that_repays(struct loop_writes *writes, const struct value *value) {
  if (!divides_by_variable(value) || !is_hot(writes->ssa, value->block))
    return NULL;
  const struct loop *loop = steady_loop(writes, value);
  if (loop == NULL || seldom_repeats(loop, value))
    return NULL;
  return value->block->frequency / RECIPROCAL_TRIPS >= loop->preheader->frequency ? loop : NULL;
}

void use_reciprocals(struct ssa *ssa) {
  struct loop_writes writes = {.ssa = ssa};
  int before = ssa->value_count;
  VEC_EACH(block, ssa->blocks) {
    bool any = false;
    VEC_EACH(value, block->values)
      any |= loop_that_repays(&writes, value) != NULL;
    if (!any)
      continue;
    /* Each loop around the block has been looked at, as far as is needed, while it was whole.  */
    value_vec values = ssa_take_values(block);
    VEC_EACH(value, values) {
      struct cursor c = {ssa, block, value->at};
      const struct loop *loop = loop_that_repays(&writes, value);
      if (loop != NULL)
        ssa_replace(value, multiply_instead(&c, loop, value));
      else
        ssa_append(&c, value);
    }
  }
  if (ssa->value_count > before)
    ssa_tidy(ssa);
}
