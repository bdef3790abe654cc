/* version.c - where a loop's checks cannot be proved, tests before the loop may still settle them.

   If the tests pass, a copy without those checks runs, and what they guarded may be hoisted.  If
   not, the loop runs as it was, and fails when and where it should.  Only checks that every
   iteration makes are tested, so a program that is not about to fail seldom takes the slow way.  */
#include "opt/passes.h"

#include "opt/algebra.h"
#include "opt/clone.h"
#include "opt/frequency.h"
#include "opt/induction.h"
#include "opt/rename.h"

/* Between bounds this small, no index that is linear in the variable can wrap all the way round. */
enum { SMALL_BITS = 28 };

struct versioner {
  struct cursor c; /* At the end of the tests.  */
  const struct loop *loop;
  struct activity activity;
  struct ssa_block *slow;
  bool *hoisted; /* By value id.  */
};

/* A subscript that is linear in IV, so that testing its two ends settles it.  */
struct ranged_check {
  struct value *check;
  struct induction iv;
};
typedef VEC(struct ranged_check) ranged_check_vec;

static bool is_outside(const struct versioner *v, const struct value *value) {
  return !loop_holds(v->loop, value->block) || v->hoisted[value->id];
}

/* The INVARIANT is so only if either operand is.  */
static struct loop_operands operands_of(const struct versioner *v, const struct value *binop) {
  struct value *left = binop->args.at[0], *right = binop->args.at[1];
  return is_outside(v, left) ? (struct loop_operands){right, left}
                             : (struct loop_operands){left, right};
}

/* Whether INDEX is the variable of *IV, with invariants added or multiplied in at most once.  */
static bool is_linear(const struct versioner *v, struct value *index, struct induction *iv,
                      int depth) {
  if (index->op == SSA_PHI)
    return index->block == v->loop->header && find_induction(index, iv) && is_outside(v, iv->limit);
  if (index->op != SSA_BINOP || !binops[index->binop].is_linear || depth == VERSION_INDEX_DEPTH)
    return false;
  struct loop_operands operands = operands_of(v, index);
  return is_outside(v, operands.invariant) &&
         is_linear(v, operands.varying, iv,
                   index->binop == BINOP_MUL ? VERSION_INDEX_DEPTH : depth + 1);
}

static void require(struct versioner *v, struct comparison test) {
  struct ssa_block *next = ssa_new_block(v->c.ssa);
  ssa_branch(&v->c, test.relop, test.left, test.right, next, v->slow);
  expect_true(v->c.block);
  v->c.block = next;
}

static void require_small(struct versioner *v, struct value *value) {
  struct value *raised = ssa_with_const(&v->c, BINOP_PLUS, value, 1 << SMALL_BITS);
  require(v, (struct comparison){RELOP_ULT, raised, ssa_const(v->c.ssa, 2 << SMALL_BITS)});
}

/* INDEX as it is when the induction variable is AT.  */
static struct value *evaluate(struct versioner *v, const struct value *index, struct value *at) {
  if (index->op == SSA_PHI)
    return at;
  struct loop_operands operands = operands_of(v, index);
  struct value *varying = evaluate(v, operands.varying, at);
  if (index->binop == BINOP_MUL)
    require_small(v, operands.invariant);
  return operands.varying == index->args.at[0]
             ? ssa_binop(&v->c, index->binop, varying, operands.invariant)
             : ssa_binop(&v->c, index->binop, operands.invariant, varying);
}

/* If the variable itself, give or take a constant, is a good index, then its bounds are small.  */
static bool shows_bounds_small(const struct value *index) {
  return index->op == SSA_PHI ||
         (is_with_const(index, BINOP_PLUS) && index->args.at[0]->op == SSA_PHI &&
          index->args.at[1]->constant == (int32_t)index->args.at[1]->constant);
}

static void require_good_at(struct versioner *v, const struct value *check, struct value *end) {
  const struct value *index = check->args.at[0];
  if (!shows_bounds_small(index))
    require_small(v, end);
  require(v, (struct comparison){RELOP_ULT, evaluate(v, index, end), check->args.at[1]});
}

/* The higher end goes first, as the one that is more likely to fail.  */
static void require_in_range(struct versioner *v, const struct value *check,
                             const struct induction *iv) {
  struct value *last = ssa_with_const(&v->c, BINOP_PLUS, iv->limit, iv->slack);
  require_good_at(v, check, iv->step > 0 ? last : iv->first);
  require_good_at(v, check, iv->step > 0 ? iv->first : last);
}

/* The check that guarded it may have been proved from something inside the loop.  */
static void require_loadable(struct versioner *v, const struct value *load) {
  struct ssa *ssa = v->c.ssa;
  struct value *base = load->args.at[0];
  if (load->access->kind == ACCESS_FIELD)
    require(v, (struct comparison){RELOP_NE, base, ssa_zero(ssa, VALUE_POINTER)});
  else
    require(v, (struct comparison){RELOP_ULT, load->args.at[1], ssa_length(&v->c, base)});
}

static bool can_hoist(const struct versioner *v, const struct value *value) {
  VEC_EACH(arg, value->args)
    if (!is_outside(v, arg))
      return false;
  if (value->op == SSA_LOAD)
    return !may_change(&v->activity, value->access);
  return value->op == SSA_CHECK || value->op == SSA_GET || ssa_is_speculable(value);
}

static bool can_test_ends(const struct versioner *v, const struct value *value,
                          struct induction *iv) {
  return value->op == SSA_CHECK && value->args.count == 2 && is_outside(v, value->args.at[1]) &&
         is_linear(v, value->args.at[0], iv, 0);
}

/* Marks what can be hoisted, and says whether any check would go.  */
static bool plan(struct versioner *v) {
  bool gains = false;
  struct induction iv;
  VEC_EACH(block, v->loop->blocks)
    for (int i = 0; dominates(block, v->loop->latch) && i < block->values.count; i++) {
      const struct value *value = block->values.at[i];
      v->hoisted[value->id] = can_hoist(v, value);
      gains |= value->op == SSA_CHECK && (v->hoisted[value->id] || can_test_ends(v, value, &iv));
    }
  return gains;
}

/* Takes what the tests settle out of BLOCK, and queues the checks whose ends are to be tested.  */
static void hoist_from(struct versioner *v, struct ssa_block *block, ranged_check_vec *ranged) {
  value_vec values = ssa_take_values(block);
  VEC_EACH(value, values) {
    struct induction iv;
    v->c.at = value->at;
    if (!v->hoisted[value->id]) {
      if (can_test_ends(v, value, &iv))
        VEC_PUSH(&v->c.ssa->analysis, *ranged, (struct ranged_check){value, iv});
      ssa_append(&(struct cursor){.ssa = v->c.ssa, .block = block}, value);
    } else if (value->op == SSA_CHECK) {
      require(v, comparison_of(v->c.ssa, value));
    } else {
      if (value->op == SSA_LOAD && !ssa_is_speculable(value))
        require_loadable(v, value);
      ssa_append(&v->c, value);
    }
  }
}

/* The original becomes the fast loop.  */
static void version(struct versioner *v) {
  struct ssa *ssa = v->c.ssa;
  const struct loop *loop = v->loop;
  struct ssa_block *tests = ssa_new_block(ssa);
  v->slow = ssa_new_block(ssa);
  struct ssa_block *copy = ssa_clone(ssa, loop->blocks, false);
  value_vec firsts = {0};
  VEC_EACH(phi, loop->header->phis)
    VEC_PUSH(&ssa->analysis, firsts, phi->args.at[FROM_PREHEADER]);

  ranged_check_vec ranged = {0};
  v->c.block = tests;
  VEC_EACH(block, loop->blocks)
    if (dominates(block, loop->latch))
      hoist_from(v, block, &ranged);
  VEC_EACH(subscript, ranged) {
    subscript.check->removed = true;
    v->c.at = subscript.check->at;
    require_in_range(v, subscript.check, &subscript.iv);
  }

  ssa_redirect(ssa, loop->preheader, 0, tests);
  ssa_jump(&v->c, loop->header);
  ssa_jump(&(struct cursor){ssa, v->slow, v->c.at}, copy);
  for (int i = 0; i < firsts.count; i++) {
    VEC_PUSH(&ssa->arena, loop->header->phis.at[i]->args, firsts.at[i]);
    VEC_PUSH(&ssa->arena, copy->phis.at[i]->args, firsts.at[i]);
  }
}

void version_loops(struct ssa *ssa) {
  int *regions = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count);
  bool *hoisted = NEW_ARRAY(&ssa->analysis, bool, ssa->value_count);
  VEC(struct versioner) chosen = {0};
  int size = ssa_size(ssa->blocks);
  VEC_EACH(loop, ssa->loops) {
    if (!loop->innermost || ssa_size(loop->blocks) > VERSION_LOOP || size > VERSION_FULL_FUNCTION ||
        (!is_hot(ssa, loop->preheader) && constant_trip_count(loop, VERSION_FEW_TRIPS) > 0))
      continue;
    struct versioner v = {.c = {.ssa = ssa}, loop, activity_of(loop->blocks), NULL, hoisted};
    if (v.activity.calls || !plan(&v))
      continue;
    size += ssa_size(loop->blocks);
    VEC_PUSH(&ssa->analysis, chosen, v);
    VEC_EACH(block, loop->blocks)
      regions[block->id] = loop->header->id;
  }
  if (chosen.count == 0)
    return;
  ssa_demote(ssa, regions);
  /* Values from the other loops now come through variables, so each plan is made afresh.  */
  hoisted = NEW_ARRAY(&ssa->analysis, bool, ssa->value_count);
  VEC_EACH(v, chosen) {
    v.hoisted = hoisted;
    plan(&v);
    version(&v);
  }
  ssa_rename(ssa);
}
