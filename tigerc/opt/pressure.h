/* pressure.h - how many of a function's values will find no register.  */
#ifndef TIGERC_OPT_PRESSURE_H
#define TIGERC_OPT_PRESSURE_H

#include "opt/ssa.h"

/* A guess at the words of frame that SSA needs, saved registers included.  */
int estimate_frame(const struct ssa *ssa);

#endif
