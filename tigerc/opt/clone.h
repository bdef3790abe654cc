/* clone.h - copying blocks, within a function or from another.  */
#ifndef TIGERC_OPT_CLONE_H
#define TIGERC_OPT_CLONE_H

#include "opt/ssa.h"

/* Copies BLOCKS into SSA, in order, as its last blocks; gives the copy of the first.  A value whose
   COPY is set beforehand is not copied, but stands for that.  Edges that leave BLOCKS are copied,
   and those that enter are not.  With OPEN, edges to the first block count as leaving.  */
struct ssa_block *ssa_clone(struct ssa *ssa, ssa_block_vec blocks, bool open);

/* Gives the predecessor FROM a copy of BLOCKS to itself, in place of its jump to the first of them.
   Edges back to that block go to the original.  The values of BLOCKS must have been demoted.  */
struct ssa_block *ssa_peel(struct ssa *ssa, ssa_block_vec blocks, struct ssa_block *from);

#endif
