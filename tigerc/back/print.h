/* print.h - dumps of instructions, of liveness and of register allocation.  */
#ifndef TIGERC_BACK_PRINT_H
#define TIGERC_BACK_PRINT_H

#include "back/story.h"
#include "support/printer.h"

/* Each instruction beside its tile and that tile's cost, and each statement's total.  */
void print_instrs(struct printer *printer, const struct assem_fn *fn);

/* What is live into and out of each instruction; with ITERATIONS, after how that was found.  */
void print_liveness(struct printer *printer, const struct assem_fn *fn, bool iterations);

/* Each round's graph and steps, then the home of each temporary and the code that came of it.  */
void print_story(struct printer *printer, const struct assem_fn *fn, const struct story *story);

/* One step in words, with no end of line.  */
void print_step(FILE *out, const struct assem_fn *fn, struct step step);

#endif
