/* trace.h - trace scheduling (Appel, chapter 8).  Any order of the blocks is correct.  Each method
   chooses one, and trace.c then makes the jumps suit it.  */
#ifndef TIGERC_IR_TRACE_H
#define TIGERC_IR_TRACE_H

#include "ir/canon.h"

enum trace_method { TRACES_HEURISTIC, TRACES_BOOK }; /* -ftraces.  A profile refines the first.  */

/* Orders PROC's BLOCKS so that each CJUMP is followed by its false label and no JUMP by its target.
   Drops the blocks that nothing reaches.  Unless PROC is measured, it first estimates their
   frequencies, as BY_BRANCHES says (frequency.h).  */
void trace_schedule(struct arena *arena, struct proc *proc, enum trace_method method,
                    bool by_branches);

/* The methods.  Each lists the nodes of PROC's GRAPH that can be reached, from the entry, in the
   graph's arena.  */
int_vec traces_by_book(const struct proc *proc, const struct flowgraph *graph);
int_vec traces_by_heuristic(const struct proc *proc, const struct flowgraph *graph);
int_vec traces_by_profile(const struct proc *proc, const struct flowgraph *graph);

#endif
