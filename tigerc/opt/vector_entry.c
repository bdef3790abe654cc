/* vector_entry.c - the way into a loop through its kernel.

   Tests show that in the iterations to be offered no check fails, every element exists, and no two
   accesses overlap in a way that matters.  If any test fails, the loop runs from its start.  */
#include "opt/vector_plan.h"

#include "opt/algebra.h"
#include "opt/frequency.h"
#include "opt/summary.h"

struct entry {
  struct cursor c;
  struct vector_plan *plan;
  const struct kernel *kernel;
  struct ssa_block *scalar; /* Where a failed test goes.  */
  struct value *count;      /* Of the iterations to be offered.  */
};

static void require(struct entry *e, enum relop relop, struct value *left, struct value *right) {
  struct ssa_block *next = ssa_new_block(e->c.ssa);
  ssa_branch(&e->c, relop, left, right, next, e->scalar);
  expect_true(e->c.block);
  e->c.block = next;
}

static struct value *plus(struct entry *e, struct value *value, int64_t constant) {
  return constant == 0 ? value : ssa_with_const(&e->c, BINOP_PLUS, value, constant);
}

static struct value *length_of(struct entry *e, struct value *object) {
  return ssa_load(&e->c, e->c.ssa->optimiser->unit->length, object, NULL);
}

static struct value *at_first(struct entry *e, struct value *value);

/* Argument N of a load or a store, as of the first iteration; null if it takes none.  */
static struct value *address_part(struct entry *e, const struct value *access, int n) {
  return n < address_count(access) ? at_first(e, access->args.at[n]) : NULL;
}

/* The loop itself might never come to ACCESS, so nothing says that its place exists.  */
static struct value *load_from(struct entry *e, const struct value *access) {
  struct value *base = address_part(e, access, 0), *index = address_part(e, access, 1);
  if (index != NULL)
    require(e, RELOP_ULT, index, length_of(e, base));
  else if (access->access->kind == ACCESS_FIELD)
    require(e, RELOP_NE, base, ssa_zero(e->c.ssa, VALUE_POINTER));
  return ssa_load(&e->c, access->access, base, index);
}

static struct value *compute(struct entry *e, const struct value *value) {
  struct value *args[4];
  for (int i = 0; i < value->args.count; i++)
    args[i] = at_first(e, value->args.at[i]);
  return value->op == SSA_BINOP
             ? ssa_binop(&e->c, value->binop, args[0], args[1])
             : ssa_select(&e->c, value->relop, args[0], args[1], args[2], args[3]);
}

/* VALUE, which is fixed or linear, as of the first iteration.  */
static struct value *at_first(struct entry *e, struct value *value) {
  if (!loop_holds(e->plan->loop, value->block))
    return value;
  if (value->op == SSA_PHI)
    return value->args.at[FROM_PREHEADER];
  struct course *course = &e->plan->courses[value->id];
  if (course->first == NULL)
    course->first = value->op == SSA_LOAD ? load_from(e, value) : compute(e, value);
  return course->first;
}

/* Checks and bounds.  */

/* INDEX, moved by STEP in all but the last of the iterations.  */
static struct value *at_last(struct entry *e, struct value *index, int64_t step) {
  return plus(e, ssa_binop(&e->c, step > 0 ? BINOP_PLUS : BINOP_MINUS, index, e->count), -step);
}

/* The count and the limit are both below 2^63, so between two good ends nothing wraps.  */
static void require_passes(struct entry *e, const struct value *check) {
  struct comparison test = comparison_of(e->c.ssa, check);
  struct value *left = at_first(e, test.left), *right = at_first(e, test.right);
  int64_t step = course_of(e->plan, test.left).stride;
  require(e, test.relop, left, right);
  if (step != 0)
    require(e, test.relop, at_last(e, left, step), right);
}

static void require_within(struct entry *e, const struct stream *s) {
  struct value *first = at_first(e, s->index), *last = at_last(e, first, s->step);
  struct value *length = length_of(e, at_first(e, s->object));
  require(e, RELOP_ULT, plus(e, s->step > 0 ? first : last, s->lowest), length);
  require(e, RELOP_ULT, plus(e, s->step > 0 ? last : first, s->highest), length);
}

/* Overlap.  Two arrays are the same or share nothing.  */

/* Requires that two objects differ, or else that DISTANCE is not from zero to below WIDTH.  */
static void require_apart(struct entry *e, struct value *one, struct value *other,
                          struct value *distance, struct value *width) {
  struct ssa_block *same = ssa_new_block(e->c.ssa), *next = ssa_new_block(e->c.ssa);
  ssa_branch(&e->c, RELOP_NE, one, other, next, same);
  e->c.block = same;
  require(e, RELOP_UGE, distance, width);
  ssa_jump(&e->c, next);
  e->c.block = next;
}

/* How many iterations S takes to get to INDEX.  */
static struct value *distance_to(struct entry *e, const struct stream *s, struct value *index) {
  struct value *own = at_first(e, s->index);
  return s->step > 0 ? ssa_binop(&e->c, BINOP_MINUS, index, own)
                     : ssa_binop(&e->c, BINOP_MINUS, own, index);
}

static void require_no_lead(struct entry *e, int earlier, int later) {
  struct leads leads = vector_leads(e->plan, earlier, later);
  if (!leads.any)
    return;
  const struct stream *a = &e->plan->streams.at[earlier], *b = &e->plan->streams.at[later];
  struct value *one = at_first(e, a->object), *other = at_first(e, b->object);
  if (leads.sure) {
    require(e, RELOP_NE, one, other);
    return;
  }
  struct value *distance = plus(e, distance_to(e, a, at_first(e, b->index)), leads.most - 1);
  require_apart(e, one, other, distance,
                ssa_const(e->c.ssa, VECTOR_DISTANCE - 1 + leads.most - leads.least));
}

/* PLACE is a load or a store that does not move.  */
static void require_never_reached(struct entry *e, const struct value *place,
                                  const struct stream *s) {
  if (s->access != place->access || (place->op == SSA_LOAD && !s->written))
    return;
  struct value *base = address_part(e, place, 0), *index = address_part(e, place, 1);
  struct value *distance = plus(e, distance_to(e, s, index), s->step > 0 ? -s->lowest : s->highest);
  require_apart(e, base, at_first(e, s->object), distance,
                plus(e, e->count, s->highest - s->lowest));
}

static void require_distinct(struct entry *e, const struct value *place,
                             const struct value *store) {
  if (store->op != SSA_STORE || store == place || store->access != place->access)
    return;
  struct value *one = address_part(e, place, 0), *other = address_part(e, store, 0);
  struct value *index = address_part(e, place, 1);
  if (index == NULL) {
    require(e, RELOP_NE, one, other);
    return;
  }
  struct value *distance = ssa_binop(&e->c, BINOP_MINUS, index, address_part(e, store, 1));
  require_apart(e, one, other, distance, ssa_const(e->c.ssa, 1));
}

static void require_alone(struct entry *e, const struct value *place) {
  VEC_EACH(stream, e->plan->streams)
    require_never_reached(e, place, &stream);
  VEC_EACH(carried, e->plan->carried)
    require_distinct(e, place, carried.home);
}

static void require_safety(struct entry *e) {
  const struct vector_plan *p = e->plan;
  VEC_EACH(check, p->checks)
    require_passes(e, check);
  VEC_EACH(stream, p->streams)
    if (stream.conditional)
      require_within(e, &stream);
  for (int earlier = 0; earlier < p->streams.count; earlier++)
    for (int later = 0; later < p->streams.count; later++)
      require_no_lead(e, earlier, later);
  VEC_EACH(load, p->watched)
    require_alone(e, load);
  VEC_EACH(carried, p->carried)
    if (carried.home->op == SSA_STORE)
      require_alone(e, carried.home);
}

/* The call.  */

static void store(struct entry *e, const struct access *access, int count,
                  struct value *const *args) {
  ssa_add(&e->c, SSA_STORE, VALUE_INT, count, args)->access = access;
}

static struct value *load_word(struct entry *e, int word) {
  return ssa_load(&e->c, e->kernel->words.at[word], NULL, NULL);
}

/* The loop itself must run one whole iteration, if that is to overwrite something.  */
static int64_t iterations_held_back(const struct vector_plan *p) {
  int64_t held = p->iv.slack * p->iv.step < 0 ? 1 : 0;
  VEC_EACH(carried, p->carried)
    if (carried.carry == CARRY_OVERWRITTEN)
      return held + 1;
  return held;
}

/* A short loop pays for one comparison.  The second shows that the difference did not wrap.  */
static void count_iterations(struct entry *e, int shortest) {
  const struct induction *iv = &e->plan->iv;
  struct value *low = iv->step > 0 ? iv->first : iv->limit;
  struct value *high = iv->step > 0 ? iv->limit : iv->first;
  struct value *span = is_const(low, 0) ? high : ssa_binop(&e->c, BINOP_MINUS, high, low);
  struct ssa_block *long_enough = ssa_new_block(e->c.ssa);
  ssa_branch(&e->c, RELOP_LT, span, ssa_const(e->c.ssa, shortest), e->scalar, long_enough);
  e->c.block = long_enough;
  if (span != high)
    require(e, RELOP_LT, low, high);
  e->count = plus(e, span, -iterations_held_back(e->plan));
}

/* Gives what each carried value was at the start.  */
static struct value **fill_words(struct entry *e) {
  struct vector_plan *p = e->plan;
  struct value **starts = NEW_ARRAY(&p->arena, struct value *, p->carried.count);
  p->inputs.at[KERNEL_COUNT_WORD] = e->count;
  for (int i = 0; i < p->carried.count; i++) {
    const struct carried *carried = &p->carried.at[i];
    if (carried->carry == CARRY_OVERWRITTEN)
      continue;
    struct value *home = carried->home;
    starts[i] = home->op == SSA_PHI ? at_first(e, home) : load_from(e, home);
    p->inputs.at[carried->word] = carried->carry == CARRY_FOLD ? starts[i] : ssa_const(p->ssa, 0);
  }
  for (int word = 0; word < p->inputs.count; word++)
    if (p->inputs.at[word] != NULL)
      store(e, e->kernel->words.at[word], 1, (struct value *[]){at_first(e, p->inputs.at[word])});
  return starts;
}

/* Puts the result back in memory, or else notes it as the phi's new first value.  */
static void take_result(struct entry *e, const struct carried *carried, struct value *start) {
  struct value *result = load_word(e, carried->word), *home = carried->home;
  if (carried->carry == CARRY_FLAG)
    result = ssa_select(&e->c, RELOP_NE, result, ssa_const(e->c.ssa, 0),
                        at_first(e, carried->raised), start);
  if (home->op == SSA_PHI) {
    e->plan->courses[home->id].first = result;
    return;
  }
  struct value *args[] = {address_part(e, home, 0), address_part(e, home, 1), NULL};
  args[address_count(home)] = result;
  store(e, home->access, home->args.count, args);
}

/* The value of each of the header's phis after the kernel, and after a failed test, meet.  */
static void resume(struct entry *e) {
  struct ssa *ssa = e->c.ssa;
  struct ssa_block *header = e->plan->loop->header;
  struct value *done = ssa_binop(&e->c, BINOP_MINUS, e->count, load_word(e, KERNEL_COUNT_WORD));
  value_vec starts = {0}, resumptions = {0};
  VEC_EACH(phi, header->phis) {
    struct course course = course_of(e->plan, phi);
    struct value *start = at_first(e, phi), *now = course.first != NULL ? course.first : start;
    if (!course.varies)
      now = ssa_binop(&e->c, BINOP_PLUS, start,
                      ssa_with_const(&e->c, BINOP_MUL, done, course.stride));
    VEC_PUSH(&e->plan->arena, starts, start);
    VEC_PUSH(&e->plan->arena, resumptions, now);
  }
  ssa_jump(&e->c, header);
  ssa_jump(&(struct cursor){ssa, e->scalar, e->c.at}, header);
  for (int i = 0; i < header->phis.count; i++) {
    VEC_PUSH(&ssa->arena, header->phis.at[i]->args, resumptions.at[i]);
    VEC_PUSH(&ssa->arena, header->phis.at[i]->args, starts.at[i]);
  }
}

void vector_enter(struct vector_plan *p, const struct callee *kernel, int shortest) {
  struct ssa_block *tests = ssa_new_block(p->ssa);
  struct entry e = {{p->ssa, tests, p->iv.test->end->at}, p, kernel->kernel, NULL, NULL};
  e.scalar = ssa_new_block(p->ssa);
  count_iterations(&e, shortest);
  require_safety(&e);
  struct value **starts = fill_words(&e);
  ssa_add(&e.c, SSA_CALL, VALUE_INT, 0, NULL)->callee = kernel;
  for (int i = 0; i < p->carried.count; i++)
    if (p->carried.at[i].carry != CARRY_OVERWRITTEN)
      take_result(&e, &p->carried.at[i], starts[i]);
  resume(&e);
  ssa_redirect(p->ssa, p->loop->preheader, 0, tests);
}
