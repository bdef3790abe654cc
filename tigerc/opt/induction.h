/* induction.h - basic induction variables (Appel, section 18.3).  */
#ifndef TIGERC_OPT_INDUCTION_H
#define TIGERC_OPT_INDUCTION_H

#include "opt/ssa.h"

/* A header's phi that goes from FIRST by STEP, and is compared with LIMIT in every iteration.  The
   loop goes on only if the next value is at most LIMIT + SLACK, or with a negative step at least
   that; unless that sum, or the step, wraps.  */
struct induction {
  struct value *phi, *first, *limit;
  int64_t step, slack;
  bool tests_next;              /* The comparison is of the next value, not of the phi.  */
  const struct ssa_block *test; /* The block that it ends.  */
};

/* Says whether PHI, of a loop's header, is one.  The limit may be one that changes in the loop.  */
bool find_induction(struct value *phi, struct induction *induction);

/* The most iterations that LOOP can begin, if constants show it to be at most MOST; otherwise 0. */
int constant_trip_count(const struct loop *loop, int most);

#endif
