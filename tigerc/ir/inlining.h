/* inlining.h - the calls that inline expansion has removed, which backtraces still show.
   A position names the innermost around its code, and that one's own position names the next.  */
#ifndef TIGERC_IR_INLINING_H
#define TIGERC_IR_INLINING_H

#include "support/source.h"
#include "support/vec.h"

/* Each copy of some code copies its chain too, so without a limit the work would be quadratic.  */
enum { LONGEST_INLINING_CHAIN = 32 };

struct inlining {
  int callee; /* The id of its proc.  */
  struct position call;
  int copy, copied_into; /* Its latest copy, and the inlining for which that was made.  */
};

typedef VEC(struct inlining) inlining_vec;

/* Ids count from 1, since 0 is code that is still in its own function.  */
static inline struct inlining *inlining_of(inlining_vec all, int id) {
  return &all.at[id - 1];
}

/* Notes that the call at CALL is being replaced by a copy of CALLEE, and gives the new id.  */
int inlining_add(struct arena *arena, inlining_vec *all, int callee, struct position call);

/* What AT, a position in the callee of the inlining INTO, becomes in that copy.  */
struct position inlining_move(struct arena *arena, inlining_vec *all, int into, struct position at);

#endif
