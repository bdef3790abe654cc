/* summary.h - what the optimiser knows of the whole program: what each function reads and writes,
   and how it is called.  */
#ifndef TIGERC_OPT_SUMMARY_H
#define TIGERC_OPT_SUMMARY_H

#include "opt/ssa.h"

/* Each access has a class of memory.  The first have one to themselves, and the rest share.  */
enum { CLASS_COUNT = 512, OWN_CLASSES = 448 };

struct class_set {
  uint64_t words[CLASS_COUNT / 64];
};

static inline int class_of(const struct access *access) {
  return access->id < OWN_CLASSES ? access->id
                                  : OWN_CLASSES + access->id % (CLASS_COUNT - OWN_CLASSES);
}

static inline void classes_add(struct class_set *set, const struct access *access) {
  set->words[class_of(access) / 64] |= UINT64_C(1) << class_of(access) % 64;
}

static inline bool classes_have(const struct class_set *set, const struct access *access) {
  return (set->words[class_of(access) / 64] >> class_of(access) % 64 & 1) != 0;
}

void classes_unite(struct class_set *set, const struct class_set *more);

struct summary {
  struct class_set writes, touches; /* With its callees, as far as a caller can tell.  */
  bool pure; /* Its result depends on its arguments alone, and calling it changes nothing.  */
  bool hot;  /* It is recursive, or some loop leads to it.  */
  int call_sites;
  struct ssa *ssa;
  bool finished; /* Its SSA form is ready to be inlined, and has this size.  */
  int size;
  int levels; /* Of calls inlined in it, one inside another.  */
};

struct optimiser {
  struct unit *unit;
  struct summary *summaries; /* By function id.  */
};

/* Summarises the basic blocks of the functions that can run, and drops the rest from the unit.  */
struct optimiser *optimiser_new(struct unit *unit);

/* Offers SSA to its callers.  */
void optimiser_finish(struct ssa *ssa);

/* Analyses the calls again once they have been inlined, and drops what is now unused.  */
void optimiser_prune(struct optimiser *optimiser);

/* Frees the SSA forms so far.  The functions' basic blocks are still as they were.  */
void optimiser_give_up(struct optimiser *optimiser);

static inline struct summary *summary_of(const struct optimiser *optimiser,
                                         const struct proc *proc) {
  return &optimiser->summaries[proc->source->id];
}

/* What some blocks do.  */
struct activity {
  struct class_set writes;      /* Themselves or by calls.  */
  struct class_set calls_touch; /* What their calls read or write.  */
  bool calls;
};

struct activity activity_of(const struct ssa *ssa, ssa_block_vec blocks);

/* Whether BLOCK can be expected to run many times.  */
bool is_hot(const struct ssa *ssa, const struct ssa_block *block);

#endif
