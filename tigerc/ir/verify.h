/* verify.h - the invariants of each form of tree, for --verify.
   A broken one is an internal error that names the function and the pass.  */
#ifndef TIGERC_IR_VERIFY_H
#define TIGERC_IR_VERIFY_H

#include "ir/tree.h"

/* What is being checked.  ARENA is for the checks' own use.  */
struct verifier {
  struct arena *arena;
  const char *function, *pass;
  const struct proc *proc; /* For the checks of trees.  */
};

void verify_that(const struct verifier *v, bool holds, const char *invariant);

/* Operands and kinds of value fit, and each label that is used is defined once.  */
void verify_tree(const struct verifier *v);
/* And the promises of canon_linearize, canon_basic_blocks and canon_trace_schedule.  */
void verify_canon(const struct verifier *v);
void verify_blocks(const struct verifier *v);
void verify_traces(const struct verifier *v);

#endif
