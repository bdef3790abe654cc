/* calls.h - the calls that led to a failure of an interpreted program, for -g.  */
#ifndef TIGERC_INSPECT_CALLS_H
#define TIGERC_INSPECT_CALLS_H

#include "inspect/code.h"
#include "inspect/world.h"

/* How far a run has come.  */
struct progress {
  const struct code *code;
  const struct program *program;
  const struct world *world;
  const struct op *op; /* Null unless the program is running.  */
  int64_t base;        /* The word of the stack at which the frame of OP starts.  */
};

/* Lists them on standard error, as a compiled program does.  */
void calls_list(const void *progress);

#endif
