/* switch.c - `else if' chains that compare one value with constants.  A long one becomes a jump
   through a table.  With a profile, the tests that are true most often come first, and one that
   nearly always is comes even before the table.  */
#include "opt/passes.h"

#include "opt/frequency.h"
#include "support/heap.h"

struct test {
  struct value *constant;
  struct ssa_block *target; /* If the value is that.  */
  struct position at;
};

typedef VEC(struct test) test_vec;

struct chain {
  struct ssa_block *first, *otherwise;
  struct value *value;
  test_vec tests;
};

/* Two literals that differ are never at one address.  */
static bool is_test(const struct ssa_block *block) {
  const struct value *end = block->end;
  if (end->op != SSA_BRANCH || (end->relop != RELOP_EQ && end->relop != RELOP_NE))
    return false;
  const struct value *constant = end->args.at[1];
  return constant->op == SSA_NAME || (constant->op == SSA_CONST && constant->kind == VALUE_INT &&
                                      constant->constant == (int32_t)constant->constant);
}

static struct ssa_block *if_equal(const struct ssa_block *block, bool equal) {
  return successor(block, (block->end->relop == RELOP_EQ) == equal ? IF_TRUE : IF_FALSE);
}

static struct chain find_chain(struct ssa *ssa, struct ssa_block *first, bool *chained) {
  struct chain chain = {first, first, first->end->args.at[0], {0}};
  do {
    const struct ssa_block *block = chain.otherwise;
    chained[block->id] = true;
    VEC_PUSH(&ssa->analysis, chain.tests,
             (struct test){block->end->args.at[1], if_equal(block, true), block->end->at});
    chain.otherwise = if_equal(block, false);
  } while (chain.otherwise->values.count == 0 && is_test(chain.otherwise) &&
           chain.otherwise->end->args.at[0] == chain.value);
  return chain;
}

/* Says whether it changed the order.  It must not if a constant is there twice.  SEEN has, by the
   id of a constant, the last chain that had it.  */
static bool sort_by_frequency(struct ssa *ssa, struct chain *chain, const struct ssa_block **seen) {
  heap queue = {0};
  for (int i = 0; i < chain->tests.count; i++) {
    const struct test *test = &chain->tests.at[i];
    if (seen[test->constant->id] == chain->first)
      return false;
    seen[test->constant->id] = chain->first;
    heap_push(&ssa->analysis, &queue, -test->target->frequency, i);
  }
  test_vec sorted = {0};
  bool changed = false;
  while (queue.count > 0) {
    int i = heap_pop(&queue).item;
    changed |= i != sorted.count;
    VEC_PUSH(&ssa->analysis, sorted, chain->tests.at[i]);
  }
  chain->tests = sorted;
  return changed;
}

/* The entries that a table from *LOW up would have; zero if the chain does not suit one.  */
static int table_size(const struct chain *chain, int64_t *low) {
  if (chain->value->kind != VALUE_INT || chain->tests.count < SWITCH_CASES)
    return 0;
  int64_t high = INT64_MIN;
  *low = INT64_MAX;
  VEC_EACH(test, chain->tests) {
    *low = test.constant->constant < *low ? test.constant->constant : *low;
    high = test.constant->constant > high ? test.constant->constant : high;
  }
  *low = *low > 0 && *low < SWITCH_SPARSE ? 0 : *low;
  return high - *low < (int64_t)SWITCH_SPARSE * chain->tests.count ? (int)(high - *low + 1) : 0;
}

/* How many of the first tests cost less before a table than in it.  */
static int tests_ahead(const struct chain *chain) {
  int64_t left = chain->first->frequency;
  int count = 0;
  for (; count < SWITCH_AHEAD && left > 0; count++) {
    int64_t frequency = chain->tests.at[count].target->frequency;
    if (3 * frequency <= 2 * left)
      break;
    left = frequency_subtract(left, frequency);
  }
  return count;
}

/* Ends the cursor's block with the first COUNT tests, and takes them off the chain.  Leaves the
   cursor where any others are to go.  */
static void write_tests(struct cursor *c, struct chain *chain, int count) {
  int64_t left = chain->first->frequency;
  for (int i = 0; i < count; i++) {
    struct test test = *chain->tests.at++;
    struct ssa_block *next = --chain->tests.count > 0 ? ssa_new_block(c->ssa) : chain->otherwise;
    left = frequency_subtract(left, test.target->frequency);
    c->at = test.at;
    ssa_branch(c, RELOP_EQ, chain->value, test.constant, test.target, next);
    c->block->successors.at[IF_TRUE].odds = test.target->frequency;
    c->block->successors.at[IF_FALSE].odds = left;
    c->block = next;
  }
}

static void add_way(const struct cursor *c, struct ssa_block *target) {
  ssa_add_edge(c->ssa, c->block, target);
  VEC_LAST(c->block->successors).odds = target->frequency;
}

static void write_table(const struct cursor *c, const struct chain *chain, int64_t low, int size) {
  int_vec *cases = NEW(&c->ssa->arena, int_vec);
  for (int i = 0; i < size; i++)
    VEC_PUSH(&c->ssa->arena, *cases, chain->tests.count);
  for (int i = chain->tests.count - 1; i >= 0; i--)
    cases->at[chain->tests.at[i].constant->constant - low] = i;
  struct value *index = low == 0 ? chain->value : ssa_with_const(c, BINOP_PLUS, chain->value, -low);
  ssa_add(c, SSA_SWITCH, VALUE_INT, 1, &index)->cases = cases;
  VEC_EACH(test, chain->tests)
    add_way(c, test.target);
  add_way(c, chain->otherwise);
}

/* The successors of a branch have no phis, so edges to them can come from anywhere.  */
static void rewrite(struct ssa *ssa, struct chain chain, const struct ssa_block **seen) {
  bool sorted = ssa->proc->measured && sort_by_frequency(ssa, &chain, seen);
  int64_t low = 0;
  int size = table_size(&chain, &low);
  if (size == 0 && !sorted)
    return;
  struct cursor c = {ssa, chain.first, chain.first->end->at};
  ssa_keep_successor(ssa, chain.first, -1);
  if (ssa->proc->measured)
    write_tests(&c, &chain, size == 0 ? chain.tests.count : tests_ahead(&chain));
  if (size > 0)
    write_table(&c, &chain, low, size);
}

void form_switches(struct ssa *ssa) {
  int count = ssa->blocks.count;
  bool *chained = NEW_ARRAY(&ssa->analysis, bool, count);
  const struct ssa_block **seen = NEW_ARRAY(&ssa->analysis, const struct ssa_block *,
                                            ssa->proc->measured ? ssa->value_count : 0);
  for (int i = 0; i < count; i++)
    if (!chained[i] && is_test(ssa->blocks.at[i]))
      rewrite(ssa, find_chain(ssa, ssa->blocks.at[i], chained), seen);
  ssa_tidy(ssa);
}
