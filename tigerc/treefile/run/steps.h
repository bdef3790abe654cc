/* steps.h - the trees of a tree file laid out flat, a step for each node, so that a call needs no C
   recursion and a jump can leave or enter an ESEQ.

   An activation has a row of cells: its temporaries, the values of the nodes being evaluated, and
   the words of its frame.  */
#ifndef TIGERC_TREEFILE_RUN_STEPS_H
#define TIGERC_TREEFILE_RUN_STEPS_H

#include "treefile/lower.h"

/* The comments say what NUMBER holds.  */
enum tree_step_kind {
  DO_CONST,  /* The value.  */
  DO_STRING, /* The leaf's id.  */
  DO_FP,
  DO_READ,  /* The temporary's cell.  */
  DO_WRITE, /* The same.  */
  DO_BINOP, /* The operator.  */
  DO_LOAD,
  DO_STORE,
  DO_CALL,  /* The callee's index.  */
  DO_CJUMP, /* The relation.  Skips the next step unless it holds.  */
  DO_JUMP, /* The step to go to.  SLOT is the innermost operand that waits there, or NOT_WAITING. */
  DO_RETURN,
};

struct tree_step {
  enum tree_step_kind kind;
  int slot; /* The cell where its operands start, and its value goes.  */
  int64_t number;
  struct position at;
  int proc;
};

/* An operand whose value waits in SLOT, from step FIRST up to END, for those after it.  */
struct waiting_operand {
  int slot, first, end, outer;
};

enum { NOT_WAITING = -1 };

struct proc_steps {
  int entry, cells; /* CELLS does not count the frame.  */
  int_vec parameters;
};

/* Starts as zeros, but for FILE.  */
struct tree_steps {
  const struct tree_file *file;
  VEC(struct tree_step) steps;
  VEC(struct waiting_operand) waiting;
  VEC(struct proc_steps) procs;
};

/* Adds the next PROC, as far as it has come.  Keeps no pointer to its trees.  */
void tree_steps_add(struct tree_steps *steps, const struct proc *proc);

#endif
