/* canon.h - canonical trees and basic blocks (Appel, chapter 8).  trace.h has the next step.  */
#ifndef TIGERC_IR_CANON_H
#define TIGERC_IR_CANON_H

#include "ir/flowgraph.h"
#include "ir/tree.h"

/* Whether E has the same value before and after any statement.  */
bool canon_commutes(const struct tree_exp *e);

/* Turns PROC's BODY into its STMS: a flat list with no SEQ or ESEQ, in which each CALL and ALLOC
   stands directly under an EXP or a MOVE to a TEMP.  */
void canon_linearize(struct arena *arena, struct proc *proc);

/* Cuts STMS into BLOCKS, each entered only at the top and left only by its last statement.  */
void canon_basic_blocks(struct arena *arena, struct proc *proc);

/* The analysed graph of PROC's BLOCKS, before or after scheduling.  Node N is block N.  */
struct flowgraph *blocks_flowgraph(struct arena *arena, const struct proc *proc);

/* The statement that ends BLOCK; null if it falls into the next.  */
static inline struct tree_stm *block_end(const struct block *block) {
  return block->jump_dropped ? NULL : VEC_LAST(block->stms);
}

#endif
