/* constants.h - what the optimiser wants known of variables before translation.  */
#ifndef TIGERC_TRANSLATE_CONSTANTS_H
#define TIGERC_TRANSLATE_CONSTANTS_H

#include "translate/lowering.h"

/* Places the variables that are constants, and sets the LENGTH of those that have a known one.  */
void find_constants(struct lowering *l);

#endif
