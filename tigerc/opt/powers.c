/* powers.c - a divisor that may well be a power of two, such as the size of a table or the weight
   of a bit, is tested for that; then a mask or a shift stands in for the division.  The test costs
   nothing to speak of beside the division, as long as it is predicted.  A bit that a loop doubles
   mostly needs no test.  */
#include "opt/passes.h"

#include "opt/divisors.h"
#include "opt/fork.h"
#include "opt/frequency.h"
#include "opt/ranges.h"

/* Not a counter, nor what Euclid's algorithm divides by.  */
static bool may_be_power(const struct value *value, int depth) {
  if (value->op == SSA_CONST)
    return value->constant > 0 && (value->constant & (value->constant - 1)) == 0;
  if (value->op != SSA_BINOP && value->op != SSA_PHI)
    return true;
  if (is_binop(value, BINOP_MUL) || is_binop(value, BINOP_DIV))
    return depth == POWERS_DEPTH || may_be_power(value->args.at[1], depth + 1);
  if (value->op == SSA_BINOP)
    return value->binop == BINOP_ARSHIFT;
  return depth == POWERS_DEPTH ||
         (value->args.count == 2 && may_be_power(value->args.at[0], depth + 1) &&
          may_be_power(value->args.at[1], depth + 1));
}

static bool is_candidate(const struct value *value) {
  return (is_binop(value, BINOP_DIV) || is_binop(value, BINOP_MOD)) && divides_by_variable(value) &&
         may_be_power(value->args.at[1], 0);
}

/* The smallest integer has a single bit too.  Its mask is right, but not its shift.  */
static struct comparison is_power(const struct cursor *c, const struct value *division,
                                  struct value *mask) {
  struct value *divisor = division->args.at[1];
  struct value *other_bits = ssa_binop(c, BINOP_AND, divisor, mask);
  return (struct comparison){RELOP_EQ, other_bits,
                             division->binop == BINOP_MOD
                                 ? ssa_const(c->ssa, 0)
                                 : ssa_with_const(c, BINOP_RSHIFT, divisor, 63)};
}

/* Shifts and masks round down, so a negative dividend is first raised by the mask.  */
static struct value *by_bits(const struct cursor *c, const struct value *division,
                             struct value *mask, bool natural) {
  struct value *n = division->args.at[0], *bias = NULL;
  if (!natural) {
    bias = ssa_binop(c, BINOP_AND, ssa_with_const(c, BINOP_ARSHIFT, n, 63), mask);
    n = ssa_binop(c, BINOP_PLUS, n, bias);
  }
  if (division->binop == BINOP_DIV)
    return ssa_binop(c, BINOP_ARSHIFT, n, ssa_with_const(c, BINOP_TOPBIT, division->args.at[1], 0));
  struct value *low_bits = ssa_binop(c, BINOP_AND, n, mask);
  return natural ? low_bits : ssa_binop(c, BINOP_MINUS, low_bits, bias);
}

static struct value *try_bits(struct cursor *c, const struct value *division, bool natural) {
  struct value *const *args = division->args.at;
  struct value *mask = ssa_with_const(c, BINOP_PLUS, args[1], -1);
  if (is_doubling_bit(args[1]) && (natural || division->binop == BINOP_MOD))
    return by_bits(c, division, mask, natural);
  struct fork fork = fork_on(c, is_power(c, division, mask));
  struct value *quick = by_bits(&fork.yes, division, mask, natural);
  return fork_join(c, &fork, quick, ssa_binop(&fork.no, division->binop, args[0], args[1]));
}

/* NATURAL says, by the id of a division, that its dividend is not negative.  */
static void try_bits_in(struct ssa *ssa, struct ssa_block *block, const bool *natural) {
  struct cursor c = {.ssa = ssa, .block = block};
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    c.at = value->at;
    if (is_candidate(value))
      ssa_replace(value, try_bits(&c, value, natural[value->id]));
    else
      ssa_append(&c, value);
  }
}

static void note_sign(void *data, struct ranges *ranges, const struct cursor *c,
                      struct value *value) {
  (void)c;
  bool *natural = data;
  if (is_division(value))
    natural[value->id] = range_of(ranges, value->args.at[0]).low >= 0;
}

static bool has_candidate(const struct ssa_block *block) {
  VEC_EACH(value, block->values)
    if (is_candidate(value))
      return true;
  return false;
}

void test_for_powers(struct ssa *ssa) {
  ssa_block_vec blocks = {0};
  VEC_EACH(block, ssa->blocks)
    if (is_hot(ssa, block) && has_candidate(block))
      VEC_PUSH(&ssa->analysis, blocks, block);
  if (blocks.count == 0)
    return;
  bool *natural = NEW_ARRAY(&ssa->analysis, bool, ssa->value_count);
  walk_with_ranges(ssa, note_sign, natural);
  VEC_EACH(block, blocks)
    try_bits_in(ssa, block, natural);
  ssa_tidy(ssa);
}
