/* spill.h - moving temporaries to the frame (Appel, chapter 11).  */
#ifndef TIGERC_BACK_SPILL_H
#define TIGERC_BACK_SPILL_H

#include "back/story.h"

/* Where far more values are live at once than there are registers, spills the least used of them
   for good.  This bounds the sets of liveness, and the edges of each instruction.  */
void spill_crowded(struct assem_fn *fn, struct story *story);

/* Stores nil in each of the lasting SLOTS, which hold pointers, wherever it ceases to be live.  */
void release_lasting_slots(struct assem_fn *fn, struct root_run slots);

/* The pointers that live through a call that may collect, as `color' gives its spills.  */
int *spill_find_roots(struct liveness *liveness, struct story *story);

/* Makes those ROOTS share a slot that moves join and that do not interfere, with the temporaries
   that only pass them on.  GRAPH is used up.  */
void spill_coalesce_roots(const struct assem_fn *fn, struct interference *graph, int *roots);

/* The same for the SPILLS that colouring the graph COLORED gave.  */
void spill_coalesce(struct liveness *liveness, const struct interference *colored, int *spills);

/* Rewrites the function so that SPILLS, as `color' gives them, are in the frame.  With SPLIT, they
   return to registers where that seems to pay.  */
void spill_rewrite(struct liveness *liveness, struct assem_fn *fn, const int *spills, bool split);

/* Adds loads and stores wherever an instruction cannot take a spilled temporary from memory.  */
void spill_load_and_store(struct assem_fn *fn);

/* Gives the temporaries in NEWLY_SPILLED stand-ins that may get registers; see split.c.  */
void split_live_ranges(struct liveness *liveness, struct assem_fn *fn, const bool *newly_spilled);

/* Gives each spilled temporary a slot, shared with others that are live elsewhere.  */
void assign_slots(struct liveness *liveness, struct assem_fn *fn);

#endif
