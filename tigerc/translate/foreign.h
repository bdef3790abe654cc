/* foreign.h - what a desugared program may call that is neither a proc nor of the library: a
   primitive in C, or the code at an address.  */
#ifndef TIGERC_TRANSLATE_FOREIGN_H
#define TIGERC_TRANSLATE_FOREIGN_H

#include "translate/lowering.h"

/* Comes once the unit has all its procs.  */
void add_foreign_callees(struct lowering *l);

const struct callee *foreign_callee(const struct lowering *l, const struct function *function);

/* An integer, so that the collector leaves it alone.  */
struct tree_exp *code_address(const struct lowering *l, struct tree_builder *b,
                              const struct function *function);

#endif
