/* verify.h - the invariants of instructions and of their colouring, for --verify.  */
#ifndef TIGERC_BACK_VERIFY_H
#define TIGERC_BACK_VERIFY_H

#include "back/assem.h"
#include "ir/verify.h"

/* No temporary is read before it is written, no move changes a pointer into an integer or back,
   no derived pointer is live where a collection could happen, and nothing spoils the flags between
   a comparison and its use.  */
void verify_instrs(const struct verifier *v, const struct assem_fn *fn);

/* And no value is overwritten while it is live, and the collector can find every pointer.  */
void verify_coloring(const struct verifier *v, const struct assem_fn *fn);

#endif
