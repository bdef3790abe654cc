/* divide.c - division by a constant as multiplication (Granlund and Montgomery's method), and one
   division for a quotient and its remainder.  */
#include "opt/passes.h"

#include "opt/ranges.h"

/* n / d rounds like n * MULTIPLIER / 2^(64 + SHIFT).  */
struct magic {
  uint64_t multiplier;
  int shift;
};

/* The multiplier is the least one above 2^(64 + shift) / d.  For -2^BITS <= n < 2^BITS it is exact
   if it overshoots by at most 2^(64 + shift - BITS) / d, which some shift below D's size gives.  */
static struct magic find_magic(uint64_t d, int bits) {
  uint64_t quotient = UINT64_MAX / d, remainder = UINT64_MAX % d + 1;
  for (int shift = 0;; shift++) {
    if (shift >= bits - 1 || d - remainder <= UINT64_C(1) << (64 + shift - bits))
      return (struct magic){quotient + 1, shift};
    quotient = 2 * quotient + 2 * remainder / d;
    remainder = 2 * remainder % d;
  }
}

static struct value *shifted(const struct cursor *c, enum binop binop, struct value *value,
                             int bits) {
  return bits == 0 ? value : ssa_with_const(c, binop, value, bits);
}

/* Shifting rounds down, so a negative dividend is first raised by 2^BITS - 1.  */
static struct value *biased(const struct cursor *c, struct value *n, int bits) {
  struct value *sign = shifted(c, BINOP_ARSHIFT, n, bits == 1 ? 0 : 63);
  return ssa_binop(c, BINOP_PLUS, shifted(c, BINOP_RSHIFT, sign, 64 - bits), n);
}

static bool is_power_of_two(int64_t d) {
  return (d & (d - 1)) == 0;
}

static struct value *quotient_of(const struct cursor *c, struct value *n, int64_t d,
                                 struct range range) {
  if (is_power_of_two(d)) {
    int bits = __builtin_ctzll((uint64_t)d);
    return shifted(c, BINOP_ARSHIFT, range.low < 0 ? biased(c, n, bits) : n, bits);
  }
  uint64_t used = (uint64_t)((range.low ^ range.low >> 63) | (range.high ^ range.high >> 63));
  struct magic magic = find_magic((uint64_t)d, 64 - __builtin_clzll(used | 1));
  struct value *q = ssa_with_const(c, BINOP_MULHIGH, n, (int64_t)magic.multiplier);
  if (magic.multiplier > INT64_MAX)
    q = ssa_binop(c, BINOP_PLUS, q, n);
  q = shifted(c, BINOP_ARSHIFT, q, magic.shift);
  return range.low < 0 ? ssa_binop(c, BINOP_MINUS, q, shifted(c, BINOP_ARSHIFT, n, 63)) : q;
}

static struct value *remainder_of(const struct cursor *c, struct value *n, int64_t d,
                                  struct range range) {
  if (range.low > -d && range.high < d)
    return n;
  if (!is_power_of_two(d) && is_below_twice(range, d))
    return ssa_select(c, RELOP_LT, n, ssa_const(c->ssa, d), n,
                      ssa_with_const(c, BINOP_PLUS, n, -d));
  if (!is_power_of_two(d))
    return ssa_binop(c, BINOP_MINUS, n,
                     ssa_with_const(c, BINOP_MUL, quotient_of(c, n, d, range), d));
  if (range.low >= 0)
    return ssa_with_const(c, BINOP_AND, n, d - 1);
  struct value *raised = biased(c, n, __builtin_ctzll((uint64_t)d));
  return ssa_binop(c, BINOP_MINUS, n, ssa_with_const(c, BINOP_AND, raised, -d));
}

/* Whether a remainder is zero does not depend on its sign.  */
static void test_low_bits(const struct cursor *c, struct value *test) {
  const struct value *tested = test->args.at[0];
  if ((test->relop == RELOP_EQ || test->relop == RELOP_NE) && is_const(test->args.at[1], 0) &&
      is_with_const(tested, BINOP_MOD) && tested->args.at[1]->constant > 0 &&
      is_power_of_two(tested->args.at[1]->constant))
    test->args.at[0] =
        ssa_with_const(c, BINOP_AND, tested->args.at[0], tested->args.at[1]->constant - 1);
}

struct reduction {
  struct value *division, *result;
};

typedef VEC(struct reduction) reduction_vec;

/* Divisions are replaced after the walk, which learns more from them than from their results.  */
static void reduce(void *data, struct ranges *ranges, const struct cursor *c, struct value *value) {
  reduction_vec *reductions = data;
  if (value->op == SSA_BRANCH || value->op == SSA_SELECT)
    test_low_bits(c, value);
  if (!is_with_const(value, BINOP_DIV) && !is_with_const(value, BINOP_MOD))
    return;
  struct value *n = value->args.at[0];
  int64_t d = value->args.at[1]->constant;
  if (d == INT64_MIN || (d >= -1 && d <= 1))
    return;
  struct value *result = (value->binop == BINOP_DIV ? quotient_of : remainder_of)(
      c, n, d < 0 ? -d : d, range_of(ranges, n));
  if (value->binop == BINOP_DIV && d < 0)
    result = ssa_binop(c, BINOP_MINUS, ssa_const(c->ssa, 0), result);
  VEC_PUSH(&c->ssa->analysis, *reductions, (struct reduction){value, result});
}

/* Where a quotient is wanted nearby, a multiplication gives the remainder.  */
static void share_divisions(struct ssa *ssa, struct ssa_block *block) {
  value_vec values = ssa_take_values(block);
  for (int i = 0; i < values.count; i++) {
    struct value *value = values.at[i];
    struct value *const *args = value->args.at;
    struct cursor c = {ssa, block, value->at};
    bool is_remainder = is_binop(value, BINOP_MOD) && args[1]->op != SSA_CONST;
    for (int j = i < NEARBY_DIVISION ? 0 : i - NEARBY_DIVISION;
         is_remainder && j < values.count && j < i + NEARBY_DIVISION; j++) {
      const struct value *other = values.at[j];
      if (!value->removed && is_binop(other, BINOP_DIV) && other->args.at[0] == args[0] &&
          other->args.at[1] == args[1]) {
        struct value *quotient = j < i ? values.at[j] : ssa_binop(&c, BINOP_DIV, args[0], args[1]);
        if (j > i && !other->removed)
          ssa_replace(values.at[j], quotient);
        ssa_replace(value, ssa_binop(&c, BINOP_MINUS, args[0],
                                     ssa_binop(&c, BINOP_MUL, quotient, args[1])));
      }
    }
    if (!value->removed)
      ssa_append(&c, value);
  }
}

void reduce_divisions(struct ssa *ssa) {
  reduction_vec reductions = {0};
  walk_with_ranges(ssa, reduce, &reductions);
  VEC_EACH(reduction, reductions)
    ssa_replace(reduction.division, reduction.result);
  VEC_EACH(block, ssa->blocks)
    share_divisions(ssa, block);
  ssa_tidy(ssa);
}
