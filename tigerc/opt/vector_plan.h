/* vector_plan.h - what the steps of the vectoriser find out about one loop.  vectorise.c has the
   method.  A step that gives text has found why the loop must stay as it is.  */
#ifndef TIGERC_OPT_VECTOR_PLAN_H
#define TIGERC_OPT_VECTOR_PLAN_H

#include "ir/kernel.h"
#include "opt/induction.h"

/* How a value of the loop goes from one iteration to the next: by STRIDE, which is zero if it is
   fixed; or else it VARIES, as its NODE does.  */
struct course {
  bool varies;
  int64_t stride;
  int node;
  struct value *first; /* Its value in the first iteration, once that has been computed.  */
};

/* The accesses to one array whose subscripts differ by constants.  */
struct stream {
  const struct access *access;
  struct value *object, *index; /* Of the first of them, from which offsets count.  */
  const struct value *terms[2]; /* INDEX is their sum, plus CONSTANT.  */
  int64_t constant;
  int step;
  int64_t lowest, highest; /* Offsets.  */
  bool conditional;        /* Some iterations may leave one of them out.  */
  bool written;
};

enum carry {
  CARRY_FOLD,       /* The kernel brings its word up to date.  */
  CARRY_FLAG,       /* Its word counts the times that it was set to RAISED.  */
  CARRY_OVERWRITTEN /* No iteration needs what the last one left.  */
};

/* What one iteration leaves to the next, in a phi or in one place in memory.  */
struct carried {
  struct value *home; /* The phi, or a store to the place.  */
  int before, after;  /* Nodes.  */
  enum carry carry;
  int word;
  struct value *raised;
};

struct vector_plan {
  struct arena arena;
  struct ssa *ssa;
  const struct loop *loop;
  struct course *courses; /* By value id.  */
  int *choices;           /* By block id, for vector_body.c.  */
  struct induction iv;
  struct kernel kernel; /* Its words and streams come last, from the next two.  */
  value_vec inputs;     /* By word: what it holds, as of the first iteration; or null.  */
  VEC(struct stream) streams;
  VEC(struct carried) carried;
  bool tests_counter; /* Something in the kernel depends on a comparison of a linear value.  */
  value_vec stores, checks;
  value_vec watched; /* Loads from one place, which a store of the loop might reach.  */
};

/* By how many iterations a later access of one stream leads an earlier access of another, over the
   pairs of which one is a store; besides the distance between the streams.  */
struct leads {
  bool any;
  bool sure; /* If the two are of one array, a lead is too short, or they go in both directions.  */
  int64_t least, most;
};

const char *vector_read_body(struct vector_plan *plan);  /* vector_body.c */
const char *vector_find_folds(struct vector_plan *plan); /* vector_folds.c */

/* vector_overlap.c */
const char *vector_find_overlap(const struct vector_plan *plan);
struct leads vector_leads(const struct vector_plan *plan, int earlier, int later);

/* Calls KERNEL before the loop, if there are SHORTEST iterations or more.  */
void vector_enter(struct vector_plan *plan, const struct callee *kernel,
                  int shortest); /* vector_entry.c */

static inline struct course course_of(const struct vector_plan *plan, const struct value *value) {
  return loop_holds(plan->loop, value->block) ? plan->courses[value->id] : (struct course){0};
}

static inline int vector_add_word(struct vector_plan *plan, struct value *input) {
  VEC_PUSH(&plan->arena, plan->inputs, input);
  return plan->inputs.count - 1;
}

static inline bool same_terms(const struct stream *a, const struct stream *b) {
  return a->terms[0] == b->terms[0] && a->terms[1] == b->terms[1];
}

/* How many of the arguments of a load or a store say where.  */
static inline int address_count(const struct value *access) {
  return access->args.count - (access->op == SSA_STORE ? 1 : 0);
}

#endif
