/* fork.h - doing something in one of two ways, by a test at run time: a value, or a whole loop.  */
#ifndef TIGERC_OPT_FORK_H
#define TIGERC_OPT_FORK_H

#include "opt/algebra.h"

struct fork {
  struct cursor yes, no;
};

/* Ends the cursor's block with a branch on TEST to two new arms.  The cursor goes on to a block
   after them, which has the old end.  */
struct fork fork_on(struct cursor *c, struct comparison test);

/* Leads the arms to the cursor's block, and gives the value there.  */
struct value *fork_join(const struct cursor *c, const struct fork *fork, struct value *if_yes,
                        struct value *if_no);

/* A cursor at the end of LOOP's preheader.  */
struct cursor before_loop(struct ssa *ssa, const struct loop *loop);

/* Copies LOOP, whose values must have been demoted.  Gives a block that leads to the copy.  */
struct ssa_block *spare_copy(struct ssa *ssa, const struct loop *loop);

/* Goes on at the cursor if TEST holds, as it is expected to; otherwise at SPARE.  */
void fork_unless(struct cursor *c, struct comparison test, struct ssa_block *spare);

#endif
