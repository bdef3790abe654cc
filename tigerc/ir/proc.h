/* proc.h - one function on its way to assembly: the book's procedure fragment (chapter 7).  */
#ifndef TIGERC_IR_PROC_H
#define TIGERC_IR_PROC_H

#include "ir/callee.h"
#include "ir/frame.h"

typedef VEC(struct tree_stm *) stm_vec;
typedef VEC(struct proc *) proc_vec;
typedef VEC(const char *) name_vec;

/* A basic block.  Its label is not among its statements.  */
struct block {
  int label;
  stm_vec stms;
  int64_t frequency; /* See frequency.h.  Unless measured, trace scheduling sets it, as the rest. */
  bool starts_trace; /* The block before it does not fall into it.  */
  bool jump_dropped; /* It falls into the next block where it used to jump.  */
};

typedef VEC(struct block *) block_vec;

struct proc {
  /* Who it is.  */
  int id;                    /* Dense within the unit.  */
  const char *name, *symbol; /* In the source, and in the assembly.  */
  struct position at;        /* Of its name.  */
  const struct proc *parent; /* The one that it is nested in, if any.  */
  struct callee *callee;     /* What a call of it names.  */

  /* Where its values are.  */
  int_vec parameters; /* Temporaries; any static link first.  */
  temp_table temps;
  struct frame frame;
  access_vec statics; /* Its variables that are static, and so belong to its latest activation.  */

  /* Its code.  */
  int label_count;
  struct tree_stm *body; /* After translation.  */
  stm_vec stms;          /* After canon.  */
  block_vec blocks;      /* From then on, the entry first.  */
  bool loops_are_whole;  /* Its traces keep each loop in one piece, and the cold blocks last.  */

  /* What a tree file calls its frame pointer and its first labels; zeros for Tiger.  */
  const char *fp_name;
  name_vec label_names;
  int64_t label_shift; /* Dumps add it to the numbers of the other labels.  */

  /* How often it runs (frequency.h).  */
  bool measured;     /* A profile has its counts.  */
  int64_t frequency; /* Of its calls.  Only the optimiser estimates this.  */
};

static inline bool proc_may_collect(const struct proc *proc) {
  return call_effects(proc->callee)->collects;
}

#endif
