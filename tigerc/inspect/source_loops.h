/* source_loops.h - the loops that the programmer wrote, and which of them some code came from.  */
#ifndef TIGERC_INSPECT_SOURCE_LOOPS_H
#define TIGERC_INSPECT_SOURCE_LOOPS_H

#include "front/absyn.h"
#include "opt/ssa.h"

struct source_loop {
  int id;                          /* Dense within the program.  */
  struct position first, last;     /* Its keyword, and the last position that its code can have.  */
  const struct source_loop *outer; /* In the same function.  */
};

typedef VEC(struct source_loop *) source_loop_vec;

struct source_loops {
  source_loop_vec *of_function; /* By its id; in the order of the text.  */
  int count;
};

struct source_loops source_loops_find(struct arena *arena, const struct program *program);

/* The loop that LOOP of SSA is a copy of; null if it was made from a recursion.  */
const struct source_loop *source_loop_of(const struct source_loops *loops, const struct ssa *ssa,
                                         const struct loop *loop);

int position_compare(struct position a, struct position b);

#endif
