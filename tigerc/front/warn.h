/* warn.h - the warnings of -Wall: legal code that is probably a mistake.  */
#ifndef TIGERC_FRONT_WARN_H
#define TIGERC_FRONT_WARN_H

#include "front/summary.h"
#include "support/diagnostic.h"

/* Runs after semant.  Does nothing if DIAG holds an error or its options want no warnings.  */
void warn(struct diagnostics *diag, const struct program *program);

/* Its parts that have a file each.  */
void warn_indentation(struct diagnostics *diag, const struct program *program);
void warn_recursion(struct diagnostics *diag, const struct program *program,
                    const struct summary *summaries);
void warn_loops(struct diagnostics *diag, const struct program *program,
                const struct summary *summaries);

#endif
