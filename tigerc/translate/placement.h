/* placement.h - the one analysis that says where each variable is (Appel, chapter 6).  */
#ifndef TIGERC_TRANSLATE_PLACEMENT_H
#define TIGERC_TRANSLATE_PLACEMENT_H

#include "translate/lowering.h"

/* Fills in the PLACEMENTS of L, and lays out its frames and statics.  */
void place_variables(struct lowering *l);

#endif
