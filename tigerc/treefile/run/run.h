/* run.h - runs a tree file, and stops at its bugs: --interpret.  */
#ifndef TIGERC_TREEFILE_RUN_RUN_H
#define TIGERC_TREEFILE_RUN_RUN_H

#include "treefile/run/steps.h"

/* STEPS are those of a file that can be run.  Uses the standard streams, and stops with the
   program's status.  */
_Noreturn void tree_steps_run(const struct tree_steps *steps, bool exit_value);

#endif
