/* warn.h - the warnings of -Wall: legal code that is probably a mistake.  */
#ifndef TIGERC_FRONT_WARN_H
#define TIGERC_FRONT_WARN_H

#include "front/absyn.h"
#include "support/diagnostic.h"

/* Runs after semant.  Does nothing if DIAG holds an error or its options want no warnings.  */
void warn(struct diagnostics *diag, const struct program *program);

#endif
