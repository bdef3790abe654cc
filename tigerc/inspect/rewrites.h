/* rewrites.h - prints the steps of ir/rewrite.c, for --dump=rewrites.  */
#ifndef TIGERC_INSPECT_REWRITES_H
#define TIGERC_INSPECT_REWRITES_H

#include "ir/tree.h"
#include "support/printer.h"

/* Each step on PROC's BODY and then the result, or as many steps as the limits allow.  *SHOWN
   counts the nodes in the steps of all functions, and starts at 0.  */
void print_rewrites(struct printer *printer, const struct proc *proc, int *shown);

#endif
