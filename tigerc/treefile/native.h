/* native.h - what a lowered tree file needs to become x86-64 code, besides the usual back end.  */
#ifndef TIGERC_TREEFILE_NATIVE_H
#define TIGERC_TREEFILE_NATIVE_H

#include "treefile/lower.h"

/* Reports what keeps a file that can be run from being built.  */
void native_require(struct diagnostics *diag, const struct tree_file *file);

struct native *native_new(const struct tree_file *file, const struct unit *unit);

/* A copy in ARENA of PROC, which is in traces, that leaves nothing unsaid: her frame lies within
   ours, a call sets RV, a division is checked, and nothing is read unset.  */
struct proc *native_proc(struct arena *arena, struct native *native, const struct proc *proc);

/* Writes the strings, and the code that starts the program, whose symbol it gives.  */
const char *native_finish(const struct native *native, bool exit_value, FILE *out);

#endif
