/* print.h - dumps of trees, in the book's notation.  */
#ifndef TIGERC_IR_PRINT_H
#define TIGERC_IR_PRINT_H

#include "ir/tree.h"
#include "support/printer.h"

/* "L7", or what a tree file calls it.  The text lasts to the end of the caller's block.  */
#define LABEL_NAME(proc, label) label_name((char[LABEL_NAME_BYTES]){0}, proc, label)
enum { LABEL_NAME_BYTES = sizeof "L9223372036854775807" };
const char *label_name(char *buffer, const struct proc *proc, int label);

/* Writes E, which has no operands and is no MEM, CALL or ALLOC.  */
void print_leaf(FILE *out, const struct proc *proc, const struct tree_exp *e);

void print_tree(struct printer *printer, const struct proc *proc);
void print_canon(struct printer *printer, const struct proc *proc);
void print_blocks(struct printer *printer, const struct proc *proc);
void print_traces(struct printer *printer, const struct proc *proc);

/* NAME_OF gives a word to print in place of a SEQ, or null to print the SEQ.  */
struct abridger {
  const char *(*name_of)(void *data, const struct tree_stm *seq);
  void *data;
};

/* Continues a line of the given DEPTH with TREE, and leaves the last line open.  */
void print_subtree(struct printer *printer, const struct proc *proc, struct subtree tree, int depth,
                   struct abridger abridger);

/* One statement, on as many lines as it needs.  */
void print_stm(struct printer *printer, const struct proc *proc, const struct tree_stm *stm,
               int depth);

/* Parts of a line, for a PROC that is measured: BEFORE and "3 times"; and how many jumps its traces
   take.  */
void print_runs(FILE *out, const char *before, int64_t frequency);
void print_jumps_taken(FILE *out, const struct proc *proc);

#endif
