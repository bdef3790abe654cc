/* escape.h - finds the variables that nested functions use (Appel, chapter 6).  */
#ifndef TIGERC_FRONT_ESCAPE_H
#define TIGERC_FRONT_ESCAPE_H

#include "front/absyn.h"

/* Sets ESCAPES in the variables of PROGRAM, which semant has passed without error.  */
void escape_analyse(struct program *program);

#endif
