/* views.h - the options that look inside the compiler.  Each that needs the pipeline runs it for
   itself, with its own observer: the pipeline does the same every time.  */
#ifndef TIGERC_CORE_VIEWS_H
#define TIGERC_CORE_VIEWS_H

#include "core/compiler.h"
#include "inspect/code.h"

/* Runs the pipeline only for OBSERVER, which sees the functions called FUNCTION, or all.  */
void observe(const struct options *options, struct input input, const char *function,
             struct observer observer);

/* Shows what the options ask for of a program that is only parsed, and may have errors.  */
void view_syntax(const struct compilation *c);

/* The same once it is checked, but for the dumps of passes.  */
void view_checked(const struct compilation *c);

/* The same for a tree file that is resolved.  */
void view_trees(const struct compilation *c);

/* Allocates registers for the listing that is the source; gives the exit status.  */
int view_listing(struct compilation *c);

/* What --interpret is to run.  */
const struct code *code_to_interpret(struct arena *arena, const struct options *options,
                                     const struct program *program);

#endif
