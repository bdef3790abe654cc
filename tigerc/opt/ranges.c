/* ranges.c - range analysis by intervals, with upper bounds that are other values and proofs on
   demand, after Bodik, Gupta and Sarkar's ABCD.

   A fact holds in the blocks that its own block dominates, so one walk down the dominator tree
   keeps facts on a stack.  In `for i := 0 to n - 1 do a[i] := 0', where A has N elements:

     m = PLUS(n, -1)       n is a length, so m is in [-1, 2^56), and is exactly n - 1
     CJUMP LE(0, m)        on the way in, m is at least 0
     i = PHI(0, i + 1)     an induction variable from 0 to m: i is at least 0, and i <= m
     CHECK INDEX(i, n)     is i <= n - 1?  Follow i's bound to m, and m's sum to n: yes  */
#include "opt/ranges.h"

#include "opt/induction.h"

static const struct range everything = {INT64_MIN, INT64_MAX}, lengths = {0, INT64_C(1) << 56};
static const struct range bytes = {0, UINT8_MAX};

/* The value that has this is at most OTHER + OFFSET, without wrapping.  */
struct bound {
  const struct value *other;
  int64_t offset;
  const struct bound *next;
};

struct knowledge {
  struct range range;
  const struct bound *bounds;
};

struct change {
  const struct ssa_block *block;
  int id;
  struct knowledge before;
};

struct ranges {
  struct arena arena;
  struct cursor c;
  int count;
  struct knowledge *of; /* By value id.  */
  VEC(struct change) changes;
  int steps;
};

static int64_t least(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b) {
  return a > b ? a : b;
}

static struct range hull(struct range a, struct range b) {
  return (struct range){least(a.low, b.low), greatest(a.high, b.high)};
}

static int64_t saturating_sum(int64_t a, int64_t b) {
  int64_t sum;
  return !__builtin_add_overflow(a, b, &sum) ? sum : b < 0 ? INT64_MIN : INT64_MAX;
}

static bool is_tracked(const struct ranges *r, const struct value *value) {
  return value->block != NULL && value->id < r->count;
}

struct range range_of(const struct ranges *ranges, const struct value *value) {
  if (value->op == SSA_CONST)
    return (struct range){value->constant, value->constant};
  if (value->op == SSA_NAME)
    return (struct range){1, 1};
  return is_tracked(ranges, value) ? ranges->of[value->id].range : everything;
}

/* Learning.  */

static struct knowledge *change(struct ranges *r, const struct value *value) {
  VEC_PUSH(&r->arena, r->changes, (struct change){r->c.block, value->id, r->of[value->id]});
  return &r->of[value->id];
}

/* An empty interval would mean that this code never runs; it is simply not learnt.  */
static void narrow(struct ranges *r, const struct value *value, struct range to) {
  struct range known = range_of(r, value);
  to = (struct range){greatest(known.low, to.low), least(known.high, to.high)};
  if (is_tracked(r, value) && to.low <= to.high && (to.low != known.low || to.high != known.high))
    change(r, value)->range = to;
}

void assume_length(struct ranges *ranges, const struct value *value) {
  narrow(ranges, value, lengths);
}

static void assume_at_most(struct ranges *r, const struct value *value, const struct value *other,
                           int64_t offset) {
  narrow(r, value, (struct range){INT64_MIN, saturating_sum(range_of(r, other).high, offset)});
  narrow(r, other, (struct range){saturating_sum(range_of(r, value).low, -offset), INT64_MAX});
  if (is_tracked(r, value) && other->block != NULL) {
    struct knowledge *known = change(r, value);
    struct bound bound = {other, offset, known->bounds};
    known->bounds = arena_copy(&r->arena, &bound, sizeof bound);
  }
}

static void assume_unequal(struct ranges *r, const struct value *value, const struct value *other) {
  struct range range = range_of(r, value);
  if (other->op != SSA_CONST || range.low >= range.high)
    return;
  if (other->constant == range.low)
    narrow(r, value, (struct range){range.low + 1, range.high});
  else if (other->constant == range.high)
    narrow(r, value, (struct range){range.low, range.high - 1});
}

static bool faces_right(enum relop relop) {
  return relop == RELOP_GT || relop == RELOP_GE || relop == RELOP_UGT || relop == RELOP_UGE;
}

static struct comparison facing_left(struct comparison test) {
  return faces_right(test.relop)
             ? (struct comparison){relop_mirror(test.relop), test.right, test.left}
             : test;
}

/* An order that faces left says that left <= right + this.  */
static int64_t offset_of(enum relop order) {
  return order == RELOP_LT || order == RELOP_ULT ? -1 : 0;
}

static void assume(struct ranges *r, struct comparison test) {
  test = facing_left(test);
  if (test.relop == RELOP_NE) {
    assume_unequal(r, test.left, test.right);
  } else if (test.relop == RELOP_EQ) {
    narrow(r, test.left, range_of(r, test.right));
    narrow(r, test.right, range_of(r, test.left));
  } else if (!relops[test.relop].is_unsigned || range_of(r, test.right).low >= 0) {
    if (relops[test.relop].is_unsigned)
      narrow(r, test.left, (struct range){0, INT64_MAX});
    assume_at_most(r, test.left, test.right, offset_of(test.relop));
  }
}

/* Proving.  */

/* Whether VALUE is its first argument plus a small constant, with no wrapping.  */
static bool is_exact_sum(const struct ranges *r, const struct value *value, int64_t *constant) {
  if (!is_with_const(value, BINOP_PLUS))
    return false;
  *constant = value->args.at[1]->constant;
  struct range base = range_of(r, value->args.at[0]);
  return *constant == (int32_t)*constant &&
         (*constant < 0 ? base.low >= INT64_MIN - *constant : base.high <= INT64_MAX - *constant);
}

/* Whether all of A is at most all of B + OFFSET.  A sum that overflows upward is above all.  */
static bool intervals_show(struct range a, struct range b, int64_t offset) {
  int64_t limit;
  return __builtin_add_overflow(b.low, offset, &limit) ? offset > 0 : a.high <= limit;
}

/* Whether A <= B + OFFSET, without wrapping.  */
static bool at_most(struct ranges *r, const struct value *a, const struct value *b,
                    int64_t offset) {
  int64_t constant;
  if (a == b)
    return offset >= 0;
  if (intervals_show(range_of(r, a), range_of(r, b), offset))
    return true;
  if (++r->steps > PROOF_STEPS)
    return false;
  if (is_tracked(r, a))
    for (const struct bound *bound = r->of[a->id].bounds; bound != NULL && r->steps <= PROOF_STEPS;
         bound = bound->next)
      if (at_most(r, bound->other, b, offset - bound->offset))
        return true;
  return (is_exact_sum(r, a, &constant) && at_most(r, a->args.at[0], b, offset - constant)) ||
         (is_exact_sum(r, b, &constant) && at_most(r, a, b->args.at[0], offset + constant));
}

static bool proves_at_most(struct ranges *r, const struct value *a, const struct value *b,
                           int64_t offset) {
  r->steps = 0;
  return at_most(r, a, b, offset);
}

static bool proves(struct ranges *r, struct comparison test) {
  test = facing_left(test);
  struct range left = range_of(r, test.left), right = range_of(r, test.right);
  if (test.relop == RELOP_NE)
    return left.high < right.low || right.high < left.low;
  if (test.relop == RELOP_EQ)
    return left.low == left.high && right.low == right.high && left.low == right.low &&
           (test.left->kind == VALUE_INT || left.low == 0);
  return (!relops[test.relop].is_unsigned || left.low >= 0) &&
         proves_at_most(r, test.left, test.right, offset_of(test.relop));
}

enum truth ranges_decide(struct ranges *ranges, struct comparison test) {
  if (proves(ranges, test))
    return ALWAYS;
  test.relop = relop_negate(test.relop);
  return proves(ranges, test) ? NEVER : SOMETIMES;
}

/* Definitions.  */

static bool overflows(enum binop linear, int64_t x, int64_t y, int64_t *result) {
  if (linear == BINOP_MUL)
    return __builtin_mul_overflow(x, y, result);
  return linear == BINOP_PLUS ? __builtin_add_overflow(x, y, result)
                              : __builtin_sub_overflow(x, y, result);
}

/* The extremes of a sum, a difference or a product are at the corners.  */
static struct range range_of_corners(enum binop binop, struct range a, struct range b) {
  struct range result = {INT64_MAX, INT64_MIN};
  const int64_t corners[][2] = {{a.low, b.low}, {a.low, b.high}, {a.high, b.low}, {a.high, b.high}};
  for (int i = 0; i < COUNT_OF(corners); i++) {
    int64_t z;
    if (overflows(binop, corners[i][0], corners[i][1], &z))
      return everything;
    result = hull(result, (struct range){z, z});
  }
  return result;
}

/* Zero has been checked for.  */
static bool is_positive_divisor(struct range divisor) {
  return divisor.low >= 0 && divisor.high > 0;
}

static struct range range_of_binop(enum binop binop, struct range a, struct range b) {
  if (binop == BINOP_DIV && is_positive_divisor(b)) {
    int64_t smallest = greatest(b.low, 1);
    return (struct range){least(a.low / smallest, a.low / b.high),
                          greatest(a.high / smallest, a.high / b.high)};
  }
  if (binop != BINOP_MOD)
    return binops[binop].is_linear ? range_of_corners(binop, a, b) : everything;
  a = hull(a, (struct range){0, 0});
  return is_positive_divisor(b)
             ? (struct range){greatest(a.low, 1 - b.high), least(a.high, b.high - 1)}
             : a;
}

static void define_binop(struct ranges *r, const struct value *value) {
  const struct value *left = value->args.at[0], *right = value->args.at[1];
  struct range a = range_of(r, left), b = range_of(r, right);
  r->of[value->id].range = range_of_binop(value->binop, a, b);
  if (value->binop == BINOP_DIV && is_positive_divisor(b) && a.low >= 0) {
    assume_at_most(r, value, left, 0);
  } else if (value->binop == BINOP_DIV && is_doubling_bit(right) && a.low >= 0) {
    narrow(r, value, (struct range){0, a.high});
  } else if (value->binop == BINOP_MOD && is_positive_divisor(b)) {
    assume_at_most(r, value, right, -1);
  } else if (value->binop == BINOP_MINUS && b.low >= 0 && a.low >= 0) {
    narrow(r, value, (struct range){proves_at_most(r, right, left, 0) ? 0 : INT64_MIN, INT64_MAX});
    assume_at_most(r, value, left, 0);
  }
}

static struct range range_of_kind(const struct value *value) {
  return value->kind == VALUE_POINTER ? (struct range){0, 1} : everything;
}

static void define(struct ranges *r, struct value *value) {
  if (value->op == SSA_CHECK) {
    if (value->args.count == 2)
      assume_length(r, value->args.at[1]);
    assume(r, comparison_of(r->c.ssa, value));
  }
  if (!is_tracked(r, value))
    return;
  struct range *range = &r->of[value->id].range;
  *range = range_of_kind(value);
  if (value->op == SSA_BINOP)
    define_binop(r, value);
  else if (value->op == SSA_SELECT)
    *range = hull(range_of(r, value->args.at[2]), range_of(r, value->args.at[3]));
  else if (value->op == SSA_ALLOC || value->op == SSA_CHAR)
    range->low = 1;
  else if (value->op == SSA_LOAD && access_is_immutable(value->access))
    *range = value->access->kind == ACCESS_BYTE ? bytes : lengths;
  else if (is_routine_call(value, LIBRARY_READ_CODE))
    *range = (struct range){-1, bytes.high};
  else if (is_routine_call(value, LIBRARY_NEW_INT_ARRAY) ||
           is_routine_call(value, LIBRARY_NEW_POINTER_ARRAY))
    assume_length(r, value->args.at[0]);
}

/* Whether the step can never wrap.  If the phi itself is tested, the test guards the step.  If not,
   the phi is its first value or one that passed the test, and either must leave room for a step. */
static bool never_wraps(struct range first, struct range limit, const struct induction *iv) {
  int64_t last, beyond;
  if (__builtin_add_overflow(iv->step > 0 ? limit.high : limit.low, iv->slack, &last))
    return false;
  return !iv->tests_next ||
         !(__builtin_add_overflow(last, iv->step, &beyond) ||
           __builtin_add_overflow(iv->step > 0 ? first.high : first.low, iv->step, &beyond));
}

/* The range of VALUE, which the walk has yet to reach in PHI's loop, if PHI is within SUPPOSED.  */
static struct range foresee(struct ranges *r, struct value *value, const struct value *phi,
                            struct range supposed) {
  value = ssa_resolve(value);
  if (value == phi)
    return supposed;
  if (!loop_holds(phi->block->loop, value->block))
    return range_of(r, value);
  if (value->op == SSA_LOAD && value->access->kind == ACCESS_BYTE)
    return bytes;
  bool joins = value->op == SSA_PHI && value->args.count == 2 && !is_header(value->block);
  if ((value->op != SSA_BINOP && !joins) || ++r->steps > FORESIGHT_STEPS)
    return everything;
  struct range right = foresee(r, value->args.at[1], phi, supposed);
  struct range left = foresee(r, value->args.at[0], phi, supposed);
  return joins ? hull(left, right) : range_of_binop(value->binop, left, right);
}

static struct range after_a_trip(struct ranges *r, const struct value *phi, struct range supposed) {
  r->steps = 0;
  return hull(range_of(r, phi->args.at[FROM_PREHEADER]),
              foresee(r, phi->args.at[FROM_LATCH], phi, supposed));
}

/* A range holds by induction if it has the first value, and a trip from within it stays there.  One
   trip from anywhere bounds a remainder; a quotient, or a remainder's sign, needs a supposition. */
static struct range range_by_trial(struct ranges *r, const struct value *phi) {
  struct range sure = after_a_trip(r, phi, everything);
  if (sure.low >= 0 || range_of(r, phi->args.at[FROM_PREHEADER]).low < 0)
    return sure;
  struct range supposed = {0, greatest(sure.high, 0)}, next = after_a_trip(r, phi, supposed);
  return next.low >= 0 && next.high <= supposed.high ? next : sure;
}

static void define_in_header(struct ranges *r, struct value *phi) {
  struct induction iv;
  if (!find_induction(phi, &iv)) {
    r->of[phi->id].range = phi->kind == VALUE_INT ? range_by_trial(r, phi) : range_of_kind(phi);
    return;
  }
  r->of[phi->id].range = everything;
  bool fixed_limit = !loop_holds(phi->block->loop, iv.limit->block);
  struct range first = range_of(r, iv.first);
  struct range limit = fixed_limit ? range_of(r, iv.limit) : everything;
  if (!never_wraps(first, limit, &iv))
    return;
  if (iv.step < 0) {
    r->of[phi->id].range = (struct range){least(first.low, limit.low + iv.slack), first.high};
    assume_at_most(r, phi, iv.first, 0);
    return;
  }
  r->of[phi->id].range = (struct range){first.low, greatest(first.high, limit.high + iv.slack)};
  if (fixed_limit && proves_at_most(r, iv.first, iv.limit, iv.slack))
    assume_at_most(r, phi, iv.limit, iv.slack);
}

/* The walk.  */

static void enter(struct ranges *r, struct ssa_block *block) {
  while (r->changes.count > 0 && !dominates(VEC_LAST(r->changes).block, block)) {
    struct change undone = VEC_POP(r->changes);
    r->of[undone.id] = undone.before;
  }
  r->c.block = block;
  enum relop relop;
  const struct value *branch = ssa_condition(block, &relop);
  if (branch != NULL)
    assume(r, (struct comparison){relop, branch->args.at[0], branch->args.at[1]});
  if (is_header(block))
    VEC_EACH(phi, block->phis) {
      ssa_resolve_args(phi);
      define_in_header(r, phi);
    }
}

/* A join's phis learn from each way in while what is known there still holds.  */
static void leave(struct ranges *r, const struct ssa_block *block) {
  VEC_EACH(edge, block->successors)
    if (!is_header(edge.block))
      VEC_EACH(phi, edge.block->phis)
        r->of[phi->id].range =
            hull(r->of[phi->id].range, range_of(r, ssa_resolve(phi->args.at[edge.index])));
}

void walk_with_ranges(struct ssa *ssa, range_visitor *visit, void *data) {
  struct ranges r = {.c = {.ssa = ssa}, .count = ssa->value_count};
  r.of = NEW_ARRAY(&r.arena, struct knowledge, r.count);
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(phi, block->phis)
      r.of[phi->id].range = (struct range){INT64_MAX, INT64_MIN};
  VEC_EACH(block, ssa->blocks) {
    enter(&r, block);
    value_vec values = ssa_take_values(block);
    for (int i = 0; i <= values.count; i++) {
      struct value *value = i < values.count ? values.at[i] : block->end;
      r.c.at = value->at;
      ssa_resolve_args(value);
      visit(data, &r, &r.c, value);
      define(&r, value);
      if (!value->removed)
        ssa_append(&r.c, value);
    }
    leave(&r, block);
  }
  arena_free(&r.arena);
}
