/* summary.h - what the optimiser knows of the whole program: how each function is called, and
   what has become of it.  */
#ifndef TIGERC_OPT_SUMMARY_H
#define TIGERC_OPT_SUMMARY_H

#include "ir/unit.h"
#include "opt/ssa.h"

struct summary {
  int call_sites;
  bool too_deep, too_large; /* For the optimiser; for its repeats.  */
  struct ssa *ssa;          /* Null if it is beyond the optimiser, and keeps its basic blocks.  */
  bool finished;            /* Its SSA form is ready to be inlined, and has this size.  */
  int size;
  int frame_words; /* A guess at how much frame its code needs.  */
  int levels;      /* Of calls inlined in it, one inside another.  */
};

struct optimiser {
  struct unit *unit;
  int64_t hottest;             /* The highest frequency that a profile gives a block.  */
  FILE *remarks;               /* May be null.  */
  struct summary *summaries;   /* By function id.  */
  const struct shapes *shapes; /* Null unless some records are flat.  */
  struct growth *growth;       /* Null until growth.c has looked.  */
};

/* Summarises the functions that can run, proves what calls of them do, and drops the rest.  */
struct optimiser *optimiser_new(struct unit *unit, FILE *remarks);

/* Tells the user, under -v, that a limit holds the optimiser back in the thing declared AT.  */
void optimiser_remark(const struct optimiser *optimiser, struct position at, const char *format,
                      ...) PRINTF_LIKE(3, 4);

/* Whether SSA is small enough for passes to run again.  */
bool is_worth_repeats(const struct ssa *ssa);

/* Offers SSA to its callers.  */
void optimiser_finish(struct ssa *ssa);

/* Analyses the calls again once they have been inlined, and drops what is now unused.  */
void optimiser_prune(struct optimiser *optimiser);

static inline struct summary *summary_of(const struct optimiser *optimiser,
                                         const struct proc *proc) {
  return &optimiser->summaries[proc->id];
}

static inline const struct call_node *calls_in(const struct ssa *ssa) {
  return calls_of(&ssa->optimiser->unit->calls, ssa->proc);
}

/* What some blocks do.  */
struct activity {
  struct class_set writes;      /* Themselves or by calls.  */
  struct class_set calls_touch; /* What their calls read or write.  */
  bool calls;
};

struct activity activity_of(ssa_block_vec blocks);

static inline bool may_change(const struct activity *activity, const struct access *access) {
  return !access_is_immutable(access) && classes_have(&activity->writes, access);
}

/* Of an array or a string, which is never nil.  */
static inline struct value *ssa_length(const struct cursor *c, struct value *object) {
  return ssa_load(c, c->ssa->optimiser->unit->length, object, NULL);
}

static inline struct value *call_library(const struct cursor *c, enum library_id id, int count,
                                         struct value *const *args) {
  const struct callee *callee = &c->ssa->optimiser->unit->routines[id];
  struct value *call = ssa_add(c, SSA_CALL, callee->result, count, args);
  call->callee = callee;
  return call;
}

#endif
