/* vectorise.c - runs most of a counted loop several iterations at a time.

   The loop stays as it is.  Before it, if it is long enough, comes a call of a kernel (ir/kernel.h)
   that does some of its first iterations, and the loop goes on from there.  The kernel is offered
   only iterations that cannot fail or leave the loop, so it never has to stop half-way.

     vector_body.c      turns the body into the kernel's nodes
     vector_folds.c     finds the sums and extremes among what each iteration leaves to the next
     vector_overlap.c   finds the accesses that must stay in order
     vector_tests.c     writes the tests before the loop
     vector_entry.c     writes the call, and the ways round it  */
#include "opt/passes.h"

#include "opt/frequency.h"
#include "opt/vector_plan.h"
#include "runtime/abi.h"

static int size_of(const struct loop *loop) {
  int size = ssa_size(loop->blocks);
  VEC_EACH(block, loop->blocks)
    size += block->phis.count;
  return size;
}

/* The fewest iterations that repay the call.  */
static int shortest_run(const struct loop *loop) {
  int trips = VECTOR_CALL / ssa_size(loop->blocks);
  return trips > VECTOR_FEWEST_TRIPS ? trips : VECTOR_FEWEST_TRIPS;
}

_Static_assert(VECTOR_FEWEST_TRIPS - 2 >= KERNEL_MOST_LANES, "two iterations may be held back");
_Static_assert((int)VECTOR_DISTANCE >= (int)KERNEL_READ_AHEAD, "no load may pass its store");

static const char *find_effects(const struct loop *loop) {
  VEC_EACH(block, loop->blocks)
    VEC_EACH(value, block->values) {
      if (does(value, OPERATION_CALLS))
        return "it calls a function";
      if (does(value, OPERATION_ALLOCATES))
        return "it makes a record";
    }
  return NULL;
}

static const char *find_counter(struct vector_plan *p) {
  int exits = 0;
  VEC_EACH(block, p->loop->blocks)
    VEC_EACH(edge, block->successors)
      exits += loop_holds(p->loop, edge.block) ? 0 : 1;
  if (exits > 1)
    return "it can end in more than one way";
  VEC_EACH(phi, p->loop->header->phis)
    if (find_induction(phi, &p->iv) && (p->iv.step == 1 || p->iv.step == -1) &&
        !loop_holds(p->loop, p->iv.limit->block) &&
        !(loop_holds(p->loop, successor(p->iv.test, IF_TRUE)) &&
          loop_holds(p->loop, successor(p->iv.test, IF_FALSE))))
      return NULL;
  return "it does not count by one to a fixed limit, tested by <, <=, > or >=";
}

static const char *judge_size(const struct ssa *ssa, const struct loop *loop) {
  if (size_of(loop) > VECTOR_LOOP)
    return "it is too large";
  int shortest = shortest_run(loop);
  if (constant_trip_count(loop, shortest) > 0 ||
      (ssa->proc->measured && loop->header->frequency / shortest < loop->preheader->frequency))
    return "it has too few iterations";
  return is_bulk_loop(loop) ? "it only fills or copies, which the runtime does" : NULL;
}

static const char *make_plan(struct vector_plan *p) {
  if (p->loop->header->frequency == 0)
    return "it is not expected to run";
  const char *obstacle = find_effects(p->loop);
  obstacle = obstacle != NULL ? obstacle : find_counter(p);
  obstacle = obstacle != NULL ? obstacle : judge_size(p->ssa, p->loop);
  obstacle = obstacle != NULL ? obstacle : vector_read_body(p);
  obstacle = obstacle != NULL ? obstacle : vector_find_folds(p);
  return obstacle != NULL ? obstacle : vector_find_overlap(p);
}

/* A word that holds a pointer is no root: nothing collects between its store and its last use.  */
static const struct access *add_word(struct unit *unit, int word, const struct value *input) {
  return unit_add_access(unit, (struct access){.kind = ACCESS_VARIABLE,
                                               .value = input != NULL ? input->kind : VALUE_INT,
                                               .offset = TIGER_WORD * unit->static_count++,
                                               .name = arena_printf(unit->arena, "word%d", word)});
}

static const struct kernel *finish_kernel(struct vector_plan *p, struct unit *unit) {
  struct kernel *kernel = NEW(unit->arena, struct kernel);
  VEC_EACH(node, p->kernel.nodes)
    VEC_PUSH(unit->arena, kernel->nodes, node);
  VEC_EACH(stream, p->streams) {
    int object = vector_add_word(p, stream.object), index = vector_add_word(p, stream.index);
    int bytes = stream.access->kind == ACCESS_BYTE ? 1 : TIGER_WORD;
    VEC_PUSH(unit->arena, kernel->streams,
             (struct kernel_stream){object, index, stream.step, bytes});
  }
  for (int word = 0; word < p->inputs.count; word++)
    VEC_PUSH(unit->arena, kernel->words, add_word(unit, word, p->inputs.at[word]));
  return kernel;
}

static const struct callee *make_callee(struct vector_plan *p, int number) {
  struct unit *unit = p->ssa->optimiser->unit;
  struct callee *callee = NEW(unit->arena, struct callee);
  callee->name = arena_printf(unit->arena, "%s.vector%d", p->ssa->proc->symbol, number);
  callee->kernel = finish_kernel(p, unit);
  struct call_effects *effects = callee_prove(unit->arena, callee);
  effects->collects = effects->calls_back = false;
  effects->writes = activity_of(p->loop->blocks).writes;
  VEC_EACH(word, callee->kernel->words)
    classes_add(&effects->writes, word);
  VEC_PUSH(unit->arena, unit->kernels, callee);
  return callee;
}

void vectorise_loops(struct ssa *ssa) {
  if (ssa->loops.count == 0)
    return;
  struct course *courses = NEW_ARRAY(&ssa->analysis, struct course, ssa->value_count);
  int *choices = NEW_ARRAY(&ssa->analysis, int, ssa->blocks.count), count = 0;
  VEC_EACH(loop, ssa->loops) {
    if (!loop->innermost)
      continue;
    struct vector_plan plan = {.ssa = ssa, .loop = loop, .courses = courses, .choices = choices};
    const char *obstacle = count < VECTOR_KERNELS ? make_plan(&plan) : "its function is too large";
    loop->header->obstacle = obstacle;
    if (obstacle == NULL) {
      const struct callee *callee = make_callee(&plan, ++count);
      loop->header->kernel = callee->kernel;
      vector_enter(&plan, callee, shortest_run(loop));
    }
    arena_free(&plan.arena);
  }
  if (count > 0)
    ssa_tidy(ssa);
}
