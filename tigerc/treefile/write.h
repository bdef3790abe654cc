/* write.h - the trees of a lowered tree file as text again, with no shorthand: --emit-tree.  */
#ifndef TIGERC_TREEFILE_WRITE_H
#define TIGERC_TREEFILE_WRITE_H

#include "treefile/lower.h"

/* Starts as zeros, but for the first two.  */
struct tree_writer {
  FILE *out;
  const struct tree_file *file;
  int64_t labels_made; /* No two PROCs share a new label, so that her assembler can have them.  */
};

/* The settings and the strings.  */
void tree_writer_begin(struct tree_writer *writer);

/* PROC as far as it has come: its blocks, or else its canonical statements, or else its body.  */
void tree_writer_add(struct tree_writer *writer, const struct proc *proc);

#endif
