/* convention.h - how functions are called and records made: the code of tiles that is written in C,
   because it takes any number of operands.  */
#ifndef TIGERC_X86_CONVENTION_H
#define TIGERC_X86_CONVENTION_H

#include "x86/code.h"
#include "x86/selector.h"

routine emit_call, emit_tail_call, emit_return, emit_allocation;

/* The book's view shift.  */
void receive_parameters(struct selector *s, const struct proc *proc);

#endif
