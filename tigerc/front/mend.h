/* mend.h - rewrites the control structures of other languages as Tiger's.
   `if c then a; else b', `if ... end', `elif' and blocks would each lead the parser astray, and be
   noticed late or several times.  Only a text with a syntax error comes here.  */
#ifndef TIGERC_FRONT_MEND_H
#define TIGERC_FRONT_MEND_H

#include "front/lexer.h"

/* Reports each such mistake in TOKENS, and replaces them by what was meant.  Returns whether the
   scopes of the result can be trusted.  */
bool mend(struct diagnostics *diag, token_vec *tokens);

#endif
