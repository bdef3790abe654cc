/* operators.c - the tables of operators.h as data, and what the operators compute.  */
#include "ir/operators.h"

#include "support/fatal.h"

#define X(id, commutes, divides, linear) {#id, commutes, divides, linear},
const struct binop_facts binops[] = {BINOPS(X)};
#undef X

#define X(id, negation, mirror, is_unsigned) {#id, RELOP_##negation, RELOP_##mirror, is_unsigned},
const struct relop_facts relops[] = {RELOPS(X)};
#undef X

#define X(id, has_limit, failure) {#id, has_limit, #failure},
const struct check_facts checks[] = {CHECKS(X)};
#undef X

/* By halves, since not every host has a wider type.  */
static int64_t multiply_high(int64_t left, int64_t right) {
  int64_t left_high = left >> 32, right_high = right >> 32;
  uint64_t left_low = (uint32_t)left, right_low = (uint32_t)right;
  int64_t middle = left_high * (int64_t)right_low + (int64_t)(left_low * right_low >> 32);
  int64_t other = right_high * (int64_t)left_low + (uint32_t)middle;
  return left_high * right_high + (middle >> 32) + (other >> 32);
}

/* Long division, one bit at a time.  */
static uint64_t divide_high(uint64_t left, uint64_t right) {
  uint64_t quotient = 0;
  for (int bit = 0; bit < 64; bit++) {
    bool fits = left >= right - left;
    left = 2 * left - (fits ? right : 0);
    quotient = 2 * quotient + fits;
  }
  return quotient;
}

int64_t binop_apply(enum binop binop, int64_t left, int64_t right) {
  uint64_t a = (uint64_t)left, b = (uint64_t)right;
  switch (binop) {
  case BINOP_PLUS: return (int64_t)(a + b);
  case BINOP_MINUS: return (int64_t)(a - b);
  case BINOP_MUL: return (int64_t)(a * b);
  case BINOP_DIV: return right == -1 ? (int64_t)-a : left / right;
  case BINOP_MOD: return right == -1 ? 0 : left % right;
  case BINOP_MULHIGH: return multiply_high(left, right);
  case BINOP_DIVHIGH: return (int64_t)divide_high(a, b);
  case BINOP_TOPBIT: return a == 0 ? right : 63 - __builtin_clzll(a);
  case BINOP_AND: return left & right;
  case BINOP_OR: return left | right;
  case BINOP_XOR: return left ^ right;
  case BINOP_LSHIFT: return (int64_t)(a << (b & 63));
  case BINOP_RSHIFT: return (int64_t)(a >> (b & 63));
  case BINOP_ARSHIFT: return left >> (b & 63);
  }
  internal_error("binop_apply: unknown operator %d", (int)binop);
}

bool relop_holds(enum relop relop, int64_t left, int64_t right) {
  switch (relop) {
  case RELOP_EQ: return left == right;
  case RELOP_NE: return left != right;
  case RELOP_LT: return left < right;
  case RELOP_GE: return left >= right;
  case RELOP_GT: return left > right;
  case RELOP_LE: return left <= right;
  case RELOP_ULT: return (uint64_t)left < (uint64_t)right;
  case RELOP_UGE: return (uint64_t)left >= (uint64_t)right;
  case RELOP_UGT: return (uint64_t)left > (uint64_t)right;
  case RELOP_ULE: return (uint64_t)left <= (uint64_t)right;
  }
  internal_error("relop_holds: unknown relation %d", (int)relop);
}
