/* cover.h - tiles a tree file for a described machine, and prints the instructions: --tiles.  */
#ifndef TIGERC_TREEFILE_COVER_H
#define TIGERC_TREEFILE_COVER_H

#include "back/tiling.h"
#include "treefile/description.h"
#include "treefile/lower.h"

/* Starts as zeros, but for the first five.  */
struct covering {
  FILE *out;
  struct diagnostics *diag; /* Of the file; hears of each node that no tile covers.  */
  const struct tree_file *file;
  const struct description *machine;
  enum tiling method;
  int64_t next_register;
};

/* Tiles the canonical statements of PROC, in their order.  */
void covering_add(struct covering *covering, const struct proc *proc);

#endif
