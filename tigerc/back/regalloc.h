/* regalloc.h - register allocation: build, colour, rewrite, repeat (Appel, chapter 11).  */
#ifndef TIGERC_BACK_REGALLOC_H
#define TIGERC_BACK_REGALLOC_H

#include "back/story.h"

/* Gives each temporary of FN its home, and each instruction that may collect its ROOTS.  THOROUGH
   goes beyond the book, with more coalescing and with split live ranges.  STORY may be null.  */
void regalloc(struct assem_fn *fn, bool thorough, struct story *story);

#endif
