/* vector_tests.c - the tests before a kernel.  They show that in the iterations to be offered no
   check fails, every element exists, and no two accesses overlap in a way that matters.  */
#include "opt/vector_entry.h"

#include "opt/algebra.h"
#include "opt/frequency.h"
#include "opt/summary.h"

void entry_require(struct entry *e, enum relop relop, struct value *left, struct value *right) {
  struct ssa_block *next = ssa_new_block(e->c.ssa);
  ssa_branch(&e->c, relop, left, right, next, e->scalar);
  expect_true(e->c.block);
  e->c.block = next;
}

struct value *entry_plus(struct entry *e, struct value *value, int64_t constant) {
  return constant == 0 ? value : ssa_with_const(&e->c, BINOP_PLUS, value, constant);
}

struct value *entry_address(struct entry *e, const struct value *access, int n) {
  return n < address_count(access) ? entry_value(e, access->args.at[n]) : NULL;
}

/* The loop itself might never come to ACCESS, so nothing says that its place exists.  */
struct value *entry_load(struct entry *e, const struct value *access) {
  struct value *base = entry_address(e, access, 0), *index = entry_address(e, access, 1);
  if (index != NULL)
    entry_require(e, RELOP_ULT, index, ssa_length(&e->c, base));
  else if (access->access->kind == ACCESS_FIELD)
    entry_require(e, RELOP_NE, base, ssa_zero(e->c.ssa, VALUE_POINTER));
  return ssa_load(&e->c, access->access, base, index);
}

static struct value *compute(struct entry *e, const struct value *value) {
  struct value *args[4] = {0};
  for (int i = 0; i < value->args.count; i++)
    args[i] = entry_value(e, value->args.at[i]);
  return value->op == SSA_BINOP
             ? ssa_binop(&e->c, value->binop, args[0], args[1])
             : ssa_select(&e->c, value->relop, args[0], args[1], args[2], args[3]);
}

struct value *entry_value(struct entry *e, struct value *value) {
  if (!loop_holds(e->plan->loop, value->block))
    return value;
  struct course *course = &e->plan->courses[value->id];
  if (course->first == NULL)
    course->first = value->op == SSA_LOAD ? entry_load(e, value) : compute(e, value);
  return course->first;
}

/* Checks and bounds.  */

/* INDEX, moved by STEP in all but the last of the iterations.  */
static struct value *at_last(struct entry *e, struct value *index, int64_t step) {
  return entry_plus(e, ssa_binop(&e->c, step > 0 ? BINOP_PLUS : BINOP_MINUS, index, e->count),
                    -step);
}

/* The count and the limit are both below 2^63, so between two good ends nothing wraps.  */
static void require_passes(struct entry *e, const struct value *check) {
  struct comparison test = comparison_of(e->c.ssa, check);
  struct value *left = entry_value(e, test.left), *right = entry_value(e, test.right);
  int64_t step = course_of(e->plan, test.left).stride;
  entry_require(e, test.relop, left, right);
  if (step != 0)
    entry_require(e, test.relop, at_last(e, left, step), right);
}

static void require_within(struct entry *e, const struct stream *s) {
  struct value *first = entry_value(e, s->index), *last = at_last(e, first, s->step);
  struct value *length = ssa_length(&e->c, entry_value(e, s->object));
  entry_require(e, RELOP_ULT, entry_plus(e, s->step > 0 ? first : last, s->lowest), length);
  entry_require(e, RELOP_ULT, entry_plus(e, s->step > 0 ? last : first, s->highest), length);
}

/* Overlap.  Two arrays are the same or share nothing.  */

/* Requires that two objects differ, or else that DISTANCE is not from zero to below WIDTH.  */
static void require_apart(struct entry *e, struct value *one, struct value *other,
                          struct value *distance, struct value *width) {
  struct ssa_block *same = ssa_new_block(e->c.ssa), *next = ssa_new_block(e->c.ssa);
  ssa_branch(&e->c, RELOP_NE, one, other, next, same);
  e->c.block = same;
  entry_require(e, RELOP_UGE, distance, width);
  ssa_jump(&e->c, next);
  e->c.block = next;
}

/* How many iterations S takes to get to INDEX.  */
static struct value *distance_to(struct entry *e, const struct stream *s, struct value *index) {
  struct value *own = entry_value(e, s->index);
  return s->step > 0 ? ssa_binop(&e->c, BINOP_MINUS, index, own)
                     : ssa_binop(&e->c, BINOP_MINUS, own, index);
}

static void require_no_lead(struct entry *e, int earlier, int later) {
  struct leads leads = vector_leads(e->plan, earlier, later);
  if (!leads.any)
    return;
  const struct stream *a = &e->plan->streams.at[earlier], *b = &e->plan->streams.at[later];
  struct value *one = entry_value(e, a->object), *other = entry_value(e, b->object);
  if (leads.sure) {
    entry_require(e, RELOP_NE, one, other);
    return;
  }
  struct value *distance =
      entry_plus(e, distance_to(e, a, entry_value(e, b->index)), leads.most - 1);
  require_apart(e, one, other, distance,
                ssa_const(e->c.ssa, VECTOR_DISTANCE - 1 + leads.most - leads.least));
}

/* PLACE is a load or a store that does not move.  */
static bool may_reach(const struct stream *s, const struct value *place) {
  return s->access == place->access && (place->op == SSA_STORE || s->written);
}

/* The last iteration in which S is at PLACE, if they are of one array.  */
static struct value *last_meeting(struct entry *e, const struct stream *s,
                                  const struct value *place) {
  struct value *distance = distance_to(e, s, entry_address(e, place, 1));
  return entry_plus(e, distance, s->step > 0 ? -s->lowest : s->highest);
}

static void require_never_reached(struct entry *e, const struct value *place,
                                  const struct stream *s) {
  if (!may_reach(s, place))
    return;
  struct value *base = entry_address(e, place, 0), *distance = last_meeting(e, s, place);
  struct value *object = entry_value(e, s->object);
  require_apart(e, base, object, distance, entry_plus(e, e->count, s->highest - s->lowest));
}

static void require_distinct(struct entry *e, const struct value *place,
                             const struct value *store) {
  if (store->op != SSA_STORE || store == place || store->access != place->access)
    return;
  struct value *one = entry_address(e, place, 0), *other = entry_address(e, store, 0);
  struct value *index = entry_address(e, place, 1);
  if (index == NULL) {
    entry_require(e, RELOP_NE, one, other);
    return;
  }
  struct value *distance = ssa_binop(&e->c, BINOP_MINUS, index, entry_address(e, store, 1));
  require_apart(e, one, other, distance, ssa_const(e->c.ssa, 1));
}

static void require_alone(struct entry *e, const struct value *place) {
  VEC_EACH(stream, e->plan->streams)
    require_never_reached(e, place, &stream);
  VEC_EACH(carried, e->plan->carried)
    require_distinct(e, place, carried.home);
}

void entry_require_safety(struct entry *e) {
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

/* Obstacles: an end of an array that a test of the counter keeps an access from, as in
   `if i >= w then a[i - w]'; and a fixed element that a store passes over.  */

static bool may_pass_ends(const struct vector_plan *p, const struct stream *s) {
  return s->conditional && p->tests_counter;
}

bool entry_has_obstacles(const struct vector_plan *p) {
  VEC_EACH(stream, p->streams) {
    if (may_pass_ends(p, &stream))
      return true;
    VEC_EACH(load, p->watched)
      if (may_reach(&stream, load))
        return true;
  }
  return false;
}

static struct value *extreme(struct entry *e, enum relop relop, struct value *a, struct value *b) {
  return ssa_select(&e->c, relop, a, b, a, b);
}

/* Stops short of PLACE, or if that is near, passes it first.  */
static void avoid_place(struct entry *e, const struct stream *s, const struct value *place) {
  struct value *base = entry_address(e, place, 0), *object = entry_value(e, s->object);
  struct value *none = ssa_const(e->c.ssa, -1), *last = last_meeting(e, s, place);
  last = ssa_select(&e->c, RELOP_EQ, base, object, last, none);
  struct value *first = entry_plus(e, last, s->lowest - s->highest);
  struct value *past =
      ssa_select(&e->c, RELOP_LT, first, ssa_const(e->c.ssa, VECTOR_FEWEST_TRIPS), last, none);
  e->delay = extreme(e, RELOP_GT, e->delay, entry_plus(e, past, 1));
  e->count = extreme(e, RELOP_ULT, e->count, first);
}

static void avoid_ends(struct entry *e, const struct stream *s) {
  struct value *length = ssa_length(&e->c, entry_value(e, s->object));
  struct value *start = s->step > 0 ? ssa_const(e->c.ssa, 0) : entry_plus(e, length, -1);
  struct value *end = s->step > 0 ? length : ssa_const(e->c.ssa, -1);
  int64_t behind = s->step > 0 ? -s->lowest : s->highest;
  int64_t ahead = s->step > 0 ? s->highest : -s->lowest;
  e->delay = extreme(e, RELOP_GT, e->delay, entry_plus(e, distance_to(e, s, start), behind));
  e->count = extreme(e, RELOP_LT, e->count, entry_plus(e, distance_to(e, s, end), -ahead));
}

void entry_avoid_obstacles(struct entry *e) {
  e->delay = ssa_const(e->c.ssa, 0);
  VEC_EACH(stream, e->plan->streams)
    VEC_EACH(load, e->plan->watched)
      if (may_reach(&stream, load))
        avoid_place(e, &stream, load);
  VEC_EACH(stream, e->plan->streams)
    if (may_pass_ends(e->plan, &stream))
      avoid_ends(e, &stream);
}
