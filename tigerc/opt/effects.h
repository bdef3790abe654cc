/* effects.h - proves what a call of each function reads and writes, and whether it is pure.  */
#ifndef TIGERC_OPT_EFFECTS_H
#define TIGERC_OPT_EFFECTS_H

#include "opt/summary.h"

/* From the basic blocks of the unit's procs, which must be in bottom-up order.  It is done just
   once: optimising never makes a function do more than a caller could tell before.  */
void prove_effects(const struct optimiser *optimiser);

#endif
