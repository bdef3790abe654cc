/* verify.h - the invariants of SSA form, for --verify.  */
#ifndef TIGERC_OPT_VERIFY_H
#define TIGERC_OPT_VERIFY_H

#include "ir/verify.h"
#include "opt/ssa.h"

/* The function is tidy, each value dominates its uses, and kinds of value agree.  */
void verify_ssa(const struct verifier *v, const struct ssa *ssa);

#endif
