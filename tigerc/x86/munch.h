/* munch.h - the pass that selects instructions, by either method (Appel, chapter 9).  */
#ifndef TIGERC_X86_MUNCH_H
#define TIGERC_X86_MUNCH_H

#include "x86/module.h"

/* The instructions for the traces of PROC, in ARENA.  */
struct assem_fn *munch(struct arena *arena, struct module *module, const struct proc *proc);

/* Makes FN move each callee-save register to a new temporary at the start, and back before it
   leaves, so that only those which get used are saved: the book's procEntryExit2.  */
void keep_callee_saves(const struct module *module, struct assem_fn *fn);

/* Whether BLOCK is where some path through FN first needs the frame.  */
bool block_makes_frame(const struct assem_fn *fn, const struct assem_block *block);

#endif
