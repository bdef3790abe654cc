/* interpret.h - runs a program's Tree IR on the host, for --interpret.  */
#ifndef TIGERC_INSPECT_INTERPRET_H
#define TIGERC_INSPECT_INTERPRET_H

#include "inspect/code.h"

/* Runs CODE, the ops of PROGRAM, on the standard streams, and stops with its status.
   With LIST_CALLS, a failure lists the calls that led to it.  */
_Noreturn void interpret(const struct code *code, const struct program *program, bool list_calls);

#endif
