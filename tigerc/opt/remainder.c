/* remainder.c - the remainder of a sum that is likely to be below twice the modulus, by a guarded
   subtraction.  The guess only costs time if it is wrong.  For MOD(u + v, m):

     limit = max(m, 0)                         before the loop, if there is one
     r = u + v, less the limit if that fits    a conditional move
     if not 0 <= r < limit, divide after all   out of line

   A difference of two remainders is likely to be its own.  */
#include "opt/passes.h"

#include "opt/divisors.h"
#include "opt/fork.h"
#include "opt/frequency.h"
#include "opt/ranges.h"

enum guess { NO_GUESS, BELOW_TWICE, BELOW_ONCE };

/* What a dividend is the sum of, besides small constants.  */
struct terms {
  int added, subtracted; /* Those that might be remainders.  */
  int shown;             /* Those among them that something shows to be so.  */
  int moduli;            /* The modulus itself, added.  */
  bool others;
};

struct plan {
  enum guess guess;
  struct value *limit; /* Null unless it is known before the remainder's own place.  */
};

struct planner {
  struct loop_writes writes;
  const struct value *kept_below[CLASS_COUNT]; /* The modulus of a remainder stored there.  */
  struct plan *plans;                          /* By value id.  */
};

static bool look_alike(const struct value *a, const struct value *b) {
  return a == b || (b != NULL && a->op == SSA_LOAD && b->op == SSA_LOAD && a->access == b->access);
}

static bool is_reduced(const struct planner *p, const struct value *value,
                       const struct value *modulus, int depth) {
  if (value->op == SSA_LOAD && !access_is_immutable(value->access))
    return look_alike(modulus, p->kept_below[value->access->class]);
  if (value->op == SSA_PHI && value->args.count == 2 && depth < REMAINDER_DEPTH)
    return is_reduced(p, value->args.at[0], modulus, depth + 1) ||
           is_reduced(p, value->args.at[1], modulus, depth + 1);
  return is_binop(value, BINOP_MOD) && look_alike(modulus, value->args.at[1]);
}

/* Algebra has folded a constant modulus into the other constants.  */
static void count_constant(struct terms *terms, int64_t constant, const struct value *modulus) {
  int64_t most = modulus->op == SSA_CONST ? modulus->constant : REMAINDER_STEP;
  if (modulus->op == SSA_CONST && constant > most / 2 && constant <= most)
    terms->moduli++;
  else if (constant > most || constant < -most)
    terms->others = true;
}

static void count_terms(const struct planner *p, struct terms *terms, const struct value *value,
                        const struct value *modulus, bool added, int depth) {
  bool is_sum = is_binop(value, BINOP_PLUS) || is_binop(value, BINOP_MINUS);
  if (value->op == SSA_CONST) {
    count_constant(terms, value->constant, modulus);
  } else if (added && look_alike(value, modulus)) {
    terms->moduli++;
  } else if (is_sum && depth < REMAINDER_DEPTH) {
    count_terms(p, terms, value->args.at[0], modulus, added, depth + 1);
    count_terms(p, terms, value->args.at[1], modulus, added == (value->binop == BINOP_PLUS),
                depth + 1);
  } else if (is_with_const(value, BINOP_MUL) && is_const(value->args.at[1], 2) && depth == 0) {
    count_terms(p, terms, value->args.at[0], modulus, added, REMAINDER_DEPTH);
    count_terms(p, terms, value->args.at[0], modulus, added, REMAINDER_DEPTH);
  } else if (value->op == SSA_BINOP && value->binop != BINOP_MOD) {
    terms->others = true;
  } else {
    *(added ? &terms->added : &terms->subtracted) += 1;
    terms->shown += is_reduced(p, value, modulus, 0);
  }
}

/* A constant divides so fast that a guess needs evidence; and any term may exceed a small one.  */
static bool has_evidence(struct terms terms, const struct value *modulus) {
  if (modulus->op != SSA_CONST)
    return true;
  return modulus->constant >= REMAINDER_LARGE ? terms.shown + terms.moduli > 0
                                              : terms.shown == terms.added + terms.subtracted;
}

static enum guess guess_size(const struct planner *p, const struct value *remainder) {
  const struct value *dividend = remainder->args.at[0], *modulus = remainder->args.at[1];
  struct terms terms = {0};
  count_terms(p, &terms, dividend, modulus, true, 0);
  if (dividend->op != SSA_BINOP || is_division(dividend) || terms.others || terms.moduli > 1 ||
      terms.added + terms.subtracted > 2 || !has_evidence(terms, modulus))
    return NO_GUESS;
  return terms.subtracted > 0 && terms.moduli == 0 ? BELOW_ONCE : BELOW_TWICE;
}

static bool is_candidate(const struct ssa *ssa, const struct value *value) {
  if (!is_binop(value, BINOP_MOD) || !is_hot(ssa, value->block))
    return false;
  const struct value *m = value->args.at[1];
  return m->op != SSA_CONST || (m->constant > 0 && (m->constant & (m->constant - 1)) != 0);
}

/* Nothing passes a test against the limit of a negative modulus.  */
static struct value *limit_of(const struct cursor *c, struct value *modulus) {
  struct value *zero = ssa_const(c->ssa, 0);
  return ssa_select(c, RELOP_LT, modulus, zero, zero, modulus);
}

/* `divide' needs no guard where the ranges leave no doubt.  */
static void settle(void *data, struct ranges *ranges, const struct cursor *c, struct value *value) {
  (void)c;
  struct planner *p = data;
  if (!is_binop(value, BINOP_MOD) || p->plans[value->id].guess == NO_GUESS)
    return;
  struct plan *plan = &p->plans[value->id];
  struct value *modulus = value->args.at[1];
  if (modulus->op == SSA_CONST &&
      is_below_twice(range_of(ranges, value->args.at[0]), modulus->constant))
    plan->guess = NO_GUESS;
  else if (range_of(ranges, modulus).low >= 0)
    plan->limit = modulus;
}

static void hoist_limit(struct planner *p, const struct value *remainder) {
  struct plan *plan = &p->plans[remainder->id];
  const struct loop *loop = plan->limit == NULL ? steady_loop(&p->writes, remainder) : NULL;
  if (loop == NULL)
    return;
  struct cursor before = {p->writes.ssa, loop->preheader, remainder->at};
  plan->limit = limit_of(&before, steady_divisor(&before, loop, remainder));
}

/* -limit < N < limit, as one comparison.  */
static struct comparison within_limit(const struct cursor *c, struct value *n,
                                      struct value *limit) {
  struct value *zero = ssa_const(c->ssa, 0), *most = ssa_with_const(c, BINOP_PLUS, limit, -1);
  struct value *raised = ssa_binop(c, BINOP_PLUS, n, most);
  struct value *span = ssa_binop(c, BINOP_PLUS, limit, most);
  return (struct comparison){RELOP_ULT, raised, ssa_select(c, RELOP_EQ, limit, zero, zero, span)};
}

static struct value *guard(struct cursor *c, const struct value *remainder, struct plan plan) {
  struct value *n = remainder->args.at[0], *modulus = remainder->args.at[1];
  struct value *limit = plan.limit != NULL ? plan.limit : limit_of(c, modulus), *likely = n;
  if (plan.guess == BELOW_TWICE)
    likely = ssa_select(c, RELOP_LT, n, limit, n, ssa_binop(c, BINOP_MINUS, n, limit));
  struct ssa_block *testing = c->block;
  struct fork fork =
      fork_on(c, plan.guess == BELOW_TWICE ? (struct comparison){RELOP_ULT, likely, limit}
                                           : within_limit(c, n, limit));
  expect_true(testing);
  return fork_join(c, &fork, likely, ssa_binop(&fork.no, BINOP_MOD, n, modulus));
}

static void guard_in(struct ssa *ssa, struct ssa_block *block, const struct plan *plans,
                     int planned) {
  struct cursor c = {.ssa = ssa, .block = block};
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    c.at = value->at;
    if (value->id < planned && plans[value->id].guess != NO_GUESS)
      ssa_replace(value, guard(&c, value, plans[value->id]));
    else
      ssa_append(&c, value);
  }
}

static void note_stores(struct planner *p, const struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (value->op == SSA_STORE && is_binop(VEC_LAST(value->args), BINOP_MOD))
        p->kept_below[value->access->class] = VEC_LAST(value->args)->args.at[1];
}

/* Gives those for which there is a guess.  */
static value_vec make_plans(struct planner *p, struct ssa *ssa, value_vec candidates) {
  value_vec guessed = {0};
  note_stores(p, ssa);
  VEC_EACH(value, candidates) {
    p->plans[value->id].guess = guess_size(p, value);
    if (p->plans[value->id].guess != NO_GUESS)
      VEC_PUSH(&ssa->analysis, guessed, value);
  }
  return guessed;
}

void guard_remainders(struct ssa *ssa) {
  value_vec candidates = {0};
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_candidate(ssa, value))
        VEC_PUSH(&ssa->analysis, candidates, value);
  if (candidates.count == 0)
    return;
  int planned = ssa->value_count, blocks = ssa->blocks.count;
  struct planner p = {.writes = {.ssa = ssa},
                      .plans = NEW_ARRAY(&ssa->analysis, struct plan, planned)};
  value_vec guessed = make_plans(&p, ssa, candidates);
  if (guessed.count == 0)
    return;
  walk_with_ranges(ssa, settle, &p);
  VEC_EACH(value, guessed)
    if (p.plans[value->id].guess != NO_GUESS)
      hoist_limit(&p, value);
  for (int i = 0; i < blocks; i++)
    guard_in(ssa, ssa->blocks.at[i], p.plans, planned);
  ssa_tidy(ssa);
}
