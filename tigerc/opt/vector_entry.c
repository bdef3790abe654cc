/* vector_entry.c - the way into a loop through its kernel.

     if the loop is short, goto loop
   again:                                         the marked lines only if there are obstacles:
     if few iterations are left, goto loop        *
     if an obstacle is near, run a copy of the    *
       loop until it is past, and goto again      *
     if a test fails, goto loop
     call the kernel
     if it did anything, goto again               *
   loop:

   A state is a value for each of the header's phis.  */
#include "opt/vector_entry.h"

#include "opt/clone.h"
#include "opt/frequency.h"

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

/* Jumps to TO, whose phis stand for those of the header, with STATE.  */
static void go_to(struct entry *e, struct ssa_block *to, value_vec state) {
  ssa_jump(&e->c, to);
  for (int i = 0; i < state.count; i++)
    VEC_PUSH(&e->c.ssa->arena, to->phis.at[i]->args, state.at[i]);
}

/* What the phis of HEADER take from its first predecessor.  */
static value_vec first_state(struct entry *e, const struct ssa_block *header) {
  value_vec state = {0};
  VEC_EACH(phi, header->phis)
    VEC_PUSH(&e->plan->arena, state, phi->args.at[0]);
  return state;
}

/* From here on the first iteration starts with STATE, and so does the loop if a test fails.  */
static void start_from(struct entry *e, value_vec state) {
  struct ssa_block *header = e->plan->loop->header, *here = e->c.block;
  for (int i = 0; i < state.count; i++)
    e->plan->courses[header->phis.at[i]->id].first = state.at[i];
  e->scalar = e->c.block = ssa_new_block(e->c.ssa);
  go_to(e, header, state);
  e->c.block = here;
}

/* A short loop pays for one comparison.  Unless a profile says otherwise, it has the straight way,
   and first claim on the registers.  The second test shows that the difference did not wrap.  */
static void count_iterations(struct entry *e, int shortest) {
  const struct induction *iv = &e->plan->iv;
  struct value *first = entry_value(e, iv->phi);
  struct value *low = iv->step > 0 ? first : iv->limit, *high = iv->step > 0 ? iv->limit : first;
  struct value *span = is_const(low, 0) ? high : ssa_binop(&e->c, BINOP_MINUS, high, low);
  struct ssa_block *long_enough = ssa_new_block(e->c.ssa);
  ssa_branch(&e->c, RELOP_LT, span, ssa_const(e->c.ssa, shortest), e->scalar, long_enough);
  if (!e->c.ssa->proc->measured)
    expect_true(e->c.block);
  e->c.block = long_enough;
  if (span != high)
    entry_require(e, RELOP_LT, low, high);
  e->count = entry_plus(e, span, -iterations_held_back(e->plan));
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
    starts[i] = home->op == SSA_PHI ? entry_value(e, home) : entry_load(e, home);
    p->inputs.at[carried->word] = carried->carry == CARRY_FOLD ? starts[i] : ssa_const(p->ssa, 0);
  }
  for (int word = 0; word < p->inputs.count; word++)
    if (p->inputs.at[word] != NULL)
      store(e, e->kernel->words.at[word], 1,
            (struct value *[]){entry_value(e, p->inputs.at[word])});
  return starts;
}

/* Puts the result back in memory, or else makes it the phi's first value.  */
static void take_result(struct entry *e, const struct carried *carried, struct value *start) {
  struct value *result = load_word(e, carried->word), *home = carried->home;
  if (carried->carry == CARRY_FLAG) {
    struct value *raised = entry_value(e, carried->raised);
    result = ssa_select(&e->c, RELOP_NE, result, ssa_const(e->c.ssa, 0), raised, start);
  }
  if (home->op == SSA_PHI) {
    e->plan->courses[home->id].first = result;
    return;
  }
  struct value *base = entry_address(e, home, 0), *args[] = {base, entry_address(e, home, 1), NULL};
  args[address_count(home)] = result;
  store(e, home->access, home->args.count, args);
}

/* Gives how many iterations it did.  */
static struct value *call_kernel(struct entry *e, const struct callee *kernel) {
  struct value **starts = fill_words(e);
  ssa_add(&e->c, SSA_CALL, VALUE_INT, 0, NULL)->callee = kernel;
  for (int i = 0; i < e->plan->carried.count; i++)
    if (e->plan->carried.at[i].carry != CARRY_OVERWRITTEN)
      take_result(e, &e->plan->carried.at[i], starts[i]);
  return ssa_binop(&e->c, BINOP_MINUS, e->count, load_word(e, KERNEL_COUNT_WORD));
}

static struct value *advanced(struct entry *e, struct value *phi, struct value *iterations) {
  struct course course = course_of(e->plan, phi);
  if (course.varies)
    return course.first;
  return ssa_binop(&e->c, BINOP_PLUS, course.first,
                   ssa_with_const(&e->c, BINOP_MUL, iterations, course.stride));
}

static value_vec state_after(struct entry *e, struct value *done) {
  value_vec state = {0};
  VEC_EACH(phi, e->plan->loop->header->phis)
    VEC_PUSH(&e->plan->arena, state, advanced(e, phi, done));
  return state;
}

/* A copy of the loop that has no way in or out.  Its blocks are made in the loop's order.  */
static struct ssa_block *copy_loop(struct vector_plan *p) {
  struct ssa_block *header = ssa_clone(p->ssa, p->loop->blocks, false);
  int test = 0;
  while (p->loop->blocks.at[test] != p->iv.test)
    test++;
  ssa_keep_successor(p->ssa, p->ssa->blocks.at[header->id + test],
                     loop_holds(p->loop, successor(p->iv.test, IF_TRUE)) ? IF_TRUE : IF_FALSE);
  return header;
}

/* Runs a copy of the loop from AGAIN's state for the length of the delay, and comes back there.  */
static void wait_out_delay(struct entry *e, struct ssa_block *again) {
  struct vector_plan *p = e->plan;
  struct ssa_block *copy = copy_loop(p), *latch = predecessor(copy, 0);
  struct ssa_block *more = ssa_new_block(p->ssa), *past = ssa_new_block(p->ssa);
  struct value *stop = advanced(e, p->iv.phi, e->delay);
  value_vec next = first_state(e, copy);
  int counter = 0;
  while (p->loop->header->phis.at[counter] != p->iv.phi)
    counter++;
  ssa_keep_successor(p->ssa, latch, -1);
  go_to(e, copy, again->phis);
  e->c.block = latch;
  ssa_branch(&e->c, RELOP_NE, next.at[counter], stop, more, past);
  e->c.block = more;
  go_to(e, copy, next);
  e->c.block = past;
  go_to(e, again, next);
}

/* Gives the block to come back to.  Neither the delay nor the count exceeds what is left.  */
static struct ssa_block *steer(struct entry *e, value_vec state, int shortest) {
  struct ssa *ssa = e->c.ssa;
  struct ssa_block *again = ssa_new_block(ssa);
  VEC_EACH(phi, e->plan->loop->header->phis)
    ssa_add(&(struct cursor){ssa, again, phi->at}, SSA_PHI, VALUE_INT, 0, NULL)->name = phi->name;
  go_to(e, again, state);
  e->c.block = again;
  start_from(e, again->phis);
  count_iterations(e, shortest);

  struct value *left = e->count;
  entry_avoid_obstacles(e);
  struct ssa_block *delayed = ssa_new_block(ssa), *clear = ssa_new_block(ssa);
  ssa_branch(&e->c, RELOP_GT, e->delay, ssa_const(ssa, 0), delayed, clear);
  e->c.block = delayed;
  entry_require(e, RELOP_LE, e->delay, left);
  wait_out_delay(e, again);
  e->c.block = clear;
  entry_require(e, RELOP_GE, e->count, ssa_const(ssa, KERNEL_MOST_LANES));
  return again;
}

void vector_enter(struct vector_plan *p, const struct callee *kernel, int shortest) {
  struct ssa_block *tests = ssa_new_block(p->ssa), *onward = p->loop->header;
  struct entry e = {.c = {p->ssa, tests, p->iv.test->end->at}, p, kernel->kernel};
  value_vec state = first_state(&e, p->loop->header);
  start_from(&e, state);
  count_iterations(&e, shortest);
  if (entry_has_obstacles(p))
    onward = steer(&e, state, shortest);
  entry_require_safety(&e);
  struct value *done = call_kernel(&e, kernel);
  if (onward != p->loop->header)
    entry_require(&e, RELOP_NE, done, ssa_const(p->ssa, 0));
  go_to(&e, onward, state_after(&e, done));
  ssa_redirect(p->ssa, p->loop->preheader, 0, tests);
}
