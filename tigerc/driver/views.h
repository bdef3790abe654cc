/* views.h - the options that look inside the compiler.  Each that needs the pipeline runs it for
   itself, with its own observer: the pipeline does the same every time.  */
#ifndef TIGERC_DRIVER_VIEWS_H
#define TIGERC_DRIVER_VIEWS_H

#include "driver/options.h"
#include "inspect/code.h"

/* Runs the pipeline only for OBSERVER, which sees the functions called FUNCTION, or all.  */
void observe(const struct options *options, struct input input, const char *function,
             struct observer observer);

/* Shows what OPTIONS ask for of a PROGRAM that is only parsed, and may have errors.  */
void view_syntax(const struct options *options, const struct program *program);

/* The same once it is checked, but for the dumps of passes.  ARENA must last until cleanup_run.  */
void view_checked(struct arena *arena, const struct options *options,
                  const struct program *program);

/* The same for a tree FILE that is resolved.  */
void view_trees(const struct options *options, const struct tree_file *file);

/* Allocates registers for the listing that is the source of DIAG; gives the exit status.  */
int view_listing(const struct options *options, struct diagnostics *diag);

/* What --interpret is to run.  */
const struct code *code_to_interpret(struct arena *arena, const struct options *options,
                                     const struct program *program);

#endif
