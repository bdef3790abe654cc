/* nonnil.h - where records are known to exist, for passes that load their fields early.  */
#ifndef TIGERC_OPT_NONNIL_H
#define TIGERC_OPT_NONNIL_H

#include "opt/ssa.h"

struct nonnil {
  int count;
  ssa_block_vec *by_end_of; /* By value id: some blocks by whose end it cannot be nil.  */
};

/* The result lasts as long as the function's loops do.  */
struct nonnil find_nonnil(struct ssa *ssa);

/* Whether VALUE, whose arguments are there, can be computed at the end of BLOCK on every path.  */
bool is_safe_at(const struct nonnil *nonnil, const struct value *value,
                const struct ssa_block *block);

#endif
