/* verify.h - the invariants of instructions and of their colouring, for --verify.  */
#ifndef TIGERC_BACK_VERIFY_H
#define TIGERC_BACK_VERIFY_H

#include "back/assem.h"
#include "ir/verify.h"

/* No temporary is read before it is written, no move changes a pointer into an integer or back,
   and no derived pointer is live where a collection could happen.  */
void verify_instrs(const struct verifier *v, const struct assem_fn *fn);

/* And no value is overwritten while it is live, and the collector can find every pointer.  */
void verify_coloring(const struct verifier *v, const struct assem_fn *fn);

#endif
