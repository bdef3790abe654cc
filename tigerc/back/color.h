/* color.h - George and Appel's iterated register coalescing (Appel, chapter 11).  */
#ifndef TIGERC_BACK_COLOR_H
#define TIGERC_BACK_COLOR_H

#include "back/story.h"

/* One round: uses GRAPH up, and sets the REG of each temporary in it.  Gives null if all got one.
   Otherwise it gives, by temporary, NO_TEMP for those that did and for each of the rest the one
   whose slot it is to share, which may be itself.

   With THOROUGH, George's test also serves for two temporaries that fail Briggs's.  */
int *color(struct assem_fn *fn, struct interference *graph, bool thorough, struct story *story);

#endif
