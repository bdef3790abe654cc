/* divisors.h - what the passes that avoid `idivq' need to know of a division.  */
#ifndef TIGERC_OPT_DIVISORS_H
#define TIGERC_OPT_DIVISORS_H

#include "opt/summary.h"

/* Whether VALUE divides by something other than a constant.  */
static inline bool divides_by_variable(const struct value *value) {
  return is_division(value) && value->args.at[1]->op != SSA_CONST;
}

static inline bool is_static_load(const struct value *value) {
  return value->op == SSA_LOAD && value->access->kind == ACCESS_VARIABLE;
}

/* What the loops of one function write, found as it is asked for.  It starts with only its SSA, and
   lasts until the edges change.  */
struct loop_writes {
  struct ssa *ssa;
  const struct activity **of; /* By the id of the header.  */
};

/* The outermost loop around DIVISION in which its divisor stays the same; or null.  */
const struct loop *steady_loop(struct loop_writes *writes, const struct value *division);

/* The divisor, at a cursor in the preheader of that loop.  */
struct value *steady_divisor(const struct cursor *c, const struct loop *loop,
                             const struct value *division);

#endif
