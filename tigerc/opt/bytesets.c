/* bytesets.c - branches that only compare one value with codes of characters sort the codes into
   classes, one for each place that they lead to.  Running them on every code finds the classes.
   Then each class gets one test: of its range if it has no gaps, and otherwise of a table.

     c >= "0" & c <= "9"                  c - 48 <= 9, unsigned
     isLetter(c) | isDigit(c) | c = "_"   table[c + 1] = class

   Many classes make a row of tests of the table's entry, which switch.c turns into one jump.  */
#include "opt/passes.h"

#include "opt/bytes.h"
#include "opt/frequency.h"

/* The samples are the codes, and one on each side that stands for all beyond.  */
enum { BELOW = -2, ABOVE = UINT8_MAX + 1, SAMPLES = ABOVE - BELOW + 1 };
enum { FIRST_MARK = 'A' }; /* What a table has for the first class, so that dumps can be read.  */

struct class {
  struct ssa_block *target;
  int low, high; /* Its least and greatest sample.  */
  int steps;     /* The most tests on the way there.  */
  int64_t frequency;
  int rank; /* Its turn to be tested.  */
};

/* What the tests from the end of FIRST on do with VALUE.  */
struct sorting {
  struct ssa_block *first;
  struct value *value;
  int least, greatest;   /* Of the samples that it can be.  */
  int tests, equalities; /* Those that go both ways.  */
  int count;
  struct class classes[MOST_BYTE_CLASSES];
  int8_t order[MOST_BYTE_CLASSES], class_of[SAMPLES]; /* Indexes of CLASSES.  */
  int by_range;                                       /* So many are tested before any table.  */
};

/* By block id: the last sorting that had it as a test, and as the way out of one.  */
struct visit {
  const struct ssa_block *tested_for, *way_for;
};

/* Finding the classes.  */

/* Odds that no profile gave say that one way is cold, which a new test would forget.  */
static bool is_test(const struct ssa *ssa, const struct ssa_block *block) {
  const struct value *end = block->end;
  if (end->op != SSA_BRANCH || relops[end->relop].is_unsigned || end->args.at[0]->kind != VALUE_INT)
    return false;
  const struct value *constant = end->args.at[1];
  return constant->op == SSA_CONST && constant->constant > BELOW && constant->constant < ABOVE &&
         (ssa->proc->measured || total_odds(block) == 0);
}

static bool only_jumps(const struct ssa_block *block) {
  return block->values.count == 0 && block->end->op == SSA_JUMP;
}

/* Where BLOCK leads with nothing done on the way, not even by a phi.  */
static struct ssa_block *skip_jumps(struct ssa_block *block) {
  for (int i = 0; i < BYTE_TESTS && only_jumps(block); i++) {
    if (successor(block, 0)->phis.count > 0 || is_header(successor(block, 0)))
      break;
    block = successor(block, 0);
  }
  return block;
}

static bool goes_on_testing(const struct ssa *ssa, const struct ssa_block *block,
                            const struct value *value) {
  return block->values.count == 0 && is_test(ssa, block) && block->end->args.at[0] == value;
}

static bool starts_tests(const struct ssa *ssa, const struct ssa_block *block) {
  if (is_test(ssa, block) && is_hot(ssa, block))
    VEC_EACH(edge, block->successors)
      if (goes_on_testing(ssa, skip_jumps(edge.block), block->end->args.at[0]))
        return true;
  return false;
}

/* Whether both only jump to one join, and give its phis the same values.  */
static bool are_alike(const struct ssa_block *a, const struct ssa_block *b) {
  if (!only_jumps(a) || !only_jumps(b) || successor(a, 0) != successor(b, 0) ||
      successor(a, 0)->phis.count > MOST_COPIED_PHIS)
    return false;
  VEC_EACH(phi, successor(a, 0)->phis)
    if (phi->args.at[a->successors.at[0].index] != phi->args.at[b->successors.at[0].index])
      return false;
  return true;
}

/* Null if there are too many.  */
static struct class *class_for(struct sorting *s, struct ssa_block *target, int sample) {
  for (int i = 0; i < s->count; i++)
    if (s->classes[i].target == target || are_alike(s->classes[i].target, target))
      return &s->classes[i];
  if (s->count == MOST_BYTE_CLASSES)
    return NULL;
  s->classes[s->count] = (struct class){.target = target, .low = sample};
  return &s->classes[s->count++];
}

/* Where some samples in a row go.  */
struct path {
  struct ssa_block *target;
  int steps;
  int last;          /* Of the samples.  */
  int64_t frequency; /* Of the last test's way, if no earlier samples took that.  */
};

/* Moves PATH on through the test at its target.  */
static void step(struct sorting *s, struct visit *visits, struct path *path, int sample) {
  const struct ssa_block *block = path->target;
  enum relop relop = block->end->relop;
  int constant = (int)block->end->args.at[1]->constant;
  if (sample <= constant && constant <= path->last)
    path->last = sample == constant ? constant : constant - 1;
  struct ssa_block *way =
      successor(block, relop_holds(relop, sample, constant) ? IF_TRUE : IF_FALSE);
  bool is_new = visits[way->id].way_for != s->first;
  if (is_new && visits[other_successor(block, way)->id].way_for == s->first) {
    s->tests++;
    s->equalities += relop == RELOP_EQ || relop == RELOP_NE;
  }
  visits[block->id].tested_for = visits[way->id].way_for = s->first;
  path->frequency = is_new ? way->frequency : 0;
  path->target = skip_jumps(way);
  path->steps++;
}

/* Says whether there was room for all the classes.  */
static bool classify(const struct ssa *ssa, struct sorting *s, struct visit *visits) {
  for (int sample = s->least; sample <= s->greatest;) {
    struct path path = {.target = s->first, .last = s->greatest};
    do
      step(s, visits, &path, sample);
    while (path.steps < BYTE_TESTS && goes_on_testing(ssa, path.target, s->value));
    struct class *class = class_for(s, path.target, sample);
    if (class == NULL)
      return false;
    class->high = path.last;
    class->steps = path.steps > class->steps ? path.steps : class->steps;
    class->frequency = frequency_add(class->frequency, path.frequency);
    for (; sample <= path.last; sample++)
      s->class_of[sample - BELOW] = (int8_t)(class - s->classes);
  }
  return true;
}

/* BELOW, unless VALUE is known to be a code.  */
static int least_of(const struct value *value, int depth) {
  if (value->op == SSA_LOAD && value->access->kind == ACCESS_BYTE)
    return 0;
  if (is_routine_call(value, LIBRARY_READ_CODE) || is_const(value, -1) ||
      (value->op == SSA_LOAD && value->access->holds_codes))
    return -1;
  if (value->op != SSA_PHI || depth == 0 || value->args.count > CODE_PHI_ARGUMENTS)
    return BELOW;
  VEC_EACH(arg, value->args)
    if (least_of(arg, depth - 1) == BELOW)
      return BELOW;
  return -1;
}

/* Planning the new tests.  */

static struct class *ranked(struct sorting *s, int rank) {
  return &s->classes[s->order[rank]];
}

static const struct class *class_of(const struct sorting *s, int sample) {
  return &s->classes[s->class_of[sample - BELOW]];
}

/* Exchanges the class at RANK with the next.  */
static void exchange(struct sorting *s, int rank) {
  int8_t first = s->order[rank];
  s->order[rank] = s->order[rank + 1];
  s->order[rank + 1] = first;
  ranked(s, rank)->rank = rank;
  ranked(s, rank + 1)->rank = rank + 1;
}

/* Without a profile, what the program tests for first is taken to be the most common.  */
static void rank_classes(const struct ssa *ssa, struct sorting *s) {
  for (int i = 0; i < s->count; i++) {
    s->order[i] = (int8_t)i;
    s->classes[i].rank = i;
    for (int rank = i - 1; rank >= 0; rank--) {
      const struct class *before = ranked(s, rank), *after = ranked(s, rank + 1);
      if (ssa->proc->measured ? before->frequency >= after->frequency
                              : before->steps <= after->steps)
        break;
      exchange(s, rank);
    }
  }
}

/* The samples of earlier classes make no gap, since they never get this far.  */
static bool has_gaps(const struct sorting *s, const struct class *class) {
  for (int sample = class->low; sample <= class->high; sample++)
    if (class_of(s, sample)->rank > class->rank)
      return true;
  return false;
}

/* The last class needs no test, so of the last two it may be either.  */
static int count_ranges(struct sorting *s) {
  int rank = 0;
  for (; rank < s->count - 1; rank++) {
    if (rank == s->count - 2 && has_gaps(s, ranked(s, rank)))
      exchange(s, rank);
    if (has_gaps(s, ranked(s, rank)))
      break;
  }
  return rank;
}

/* Whether switch.c would make a jump of the tests as they are.  */
static bool suits_switch(struct sorting *s) {
  int low = ABOVE, high = BELOW;
  for (int rank = 0; rank < s->count; rank++)
    if (ranked(s, rank)->low > s->least || ranked(s, rank)->high < s->greatest) {
      low = ranked(s, rank)->low < low ? ranked(s, rank)->low : low;
      high = ranked(s, rank)->high > high ? ranked(s, rank)->high : high;
    }
  return s->equalities == s->tests && high - low < SWITCH_SPARSE * s->tests;
}

/* Says whether the new tests are better.  Reading a table counts as one, as does guarding it.  */
static bool plan(const struct ssa *ssa, struct sorting *s) {
  rank_classes(ssa, s);
  if (s->count > SWITCH_CASES)
    return !suits_switch(s);
  s->by_range = count_ranges(s);
  int table = s->by_range == s->count - 1 ? 0 : s->least == BELOW ? 2 : 1;
  return s->count - 1 + table < s->tests;
}

/* Writing them.  */

static void branch_by_range(const struct cursor *c, const struct sorting *s,
                            const struct class *class, struct ssa_block *otherwise) {
  struct value *value = s->value;
  enum relop relop = RELOP_ULE;
  int constant = class->high - class->low;
  if (class->low == s->least || class->high == s->greatest) {
    relop = class->low == s->least ? RELOP_LE : RELOP_GE;
    constant = class->low == s->least ? class->high : class->low;
  } else if (class->low == class->high) {
    relop = RELOP_EQ;
    constant = class->low;
  } else {
    value = ssa_with_const(c, BINOP_PLUS, value, -class->low);
  }
  ssa_branch(c, relop, value, ssa_const(c->ssa, constant), class->target, otherwise);
}

/* Sends what is no code on its way.  */
static void guard_table(struct cursor *c, const struct sorting *s, struct value *index) {
  struct ssa_block *inside = ssa_new_block(c->ssa), *outside = ssa_new_block(c->ssa);
  ssa_branch(c, RELOP_ULE, index, ssa_const(c->ssa, ABOVE), inside, outside);
  expect_true(c->block);
  ssa_branch(&(struct cursor){c->ssa, outside, c->at}, RELOP_LT, s->value, ssa_const(c->ssa, 0),
             class_of(s, BELOW)->target, class_of(s, ABOVE)->target);
  c->block = inside;
}

static struct value *read_table(struct cursor *c, const struct sorting *s) {
  char marks[ABOVE + 1];
  for (int code = -1; code < ABOVE; code++)
    marks[code + 1] = (char)(FIRST_MARK + class_of(s, code)->rank);
  const struct symbol *table = symbol_intern(&c->ssa->optimiser->unit->tables, marks, sizeof marks);
  if (s->least == BELOW)
    guard_table(c, s, ssa_with_const(c, BINOP_PLUS, s->value, 1));
  return string_byte(c, ssa_name(c->ssa, table), ssa_with_const(c, BINOP_PLUS, s->value, 1));
}

static void rewrite(struct ssa *ssa, struct sorting *s) {
  struct cursor c = {ssa, s->first, s->first->end->at};
  struct value *mark = NULL;
  int64_t left = s->first->frequency;
  ssa_keep_successor(ssa, s->first, -1);
  for (int rank = 0; rank < s->count - 1; rank++) {
    const struct class *class = ranked(s, rank);
    if (rank == s->by_range)
      mark = read_table(&c, s);
    struct ssa_block *next = ssa_new_block(ssa);
    if (mark == NULL)
      branch_by_range(&c, s, class, next);
    else
      ssa_branch(&c, RELOP_EQ, mark, ssa_const(ssa, FIRST_MARK + rank), class->target, next);
    left = frequency_subtract(left, class->frequency);
    if (ssa->proc->measured) {
      c.block->successors.at[IF_TRUE].odds = class->frequency;
      c.block->successors.at[IF_FALSE].odds = left;
    }
    c.block = next;
  }
  ssa_jump(&c, ranked(s, s->count - 1)->target);
}

static bool has_tests(const struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    if (starts_tests(ssa, block))
      return true;
  return false;
}

/* All are planned before any edge moves.  */
void sort_bytes(struct ssa *ssa) {
  if (!has_tests(ssa))
    return;
  merge_joins(ssa); /* They would hide that two ways lead to one place.  */
  struct arena arena = {0};
  struct visit *visits = NEW_ARRAY(&arena, struct visit, ssa->blocks.count);
  VEC(struct sorting *) chosen = {0};
  VEC_EACH(block, ssa->blocks) {
    if (visits[block->id].tested_for != NULL || !starts_tests(ssa, block))
      continue;
    struct sorting s = {.first = block, .value = block->end->args.at[0]};
    s.least = least_of(s.value, CODE_PHI_DEPTH);
    s.greatest = s.least == BELOW ? ABOVE : UINT8_MAX;
    if (classify(ssa, &s, visits) && plan(ssa, &s))
      VEC_PUSH(&arena, chosen, arena_copy(&arena, &s, sizeof s));
  }
  VEC_EACH(sorting, chosen)
    rewrite(ssa, sorting);
  if (chosen.count > 0)
    ssa_tidy(ssa);
  arena_free(&arena);
}
