/* drawings.h - the records from which the HTML report draws its two graphs.  */
#ifndef TIGERC_INSPECT_DRAWINGS_H
#define TIGERC_INSPECT_DRAWINGS_H

#include <stdio.h>

#include "back/story.h"

/* PROC is in traces.  */
void drawings_write_flow(FILE *out, const struct proc *proc);

void drawings_write_colouring(FILE *out, const struct proc *proc, const struct assem_fn *fn,
                              const struct story *story);

#endif
