/* finish.h - makes a sentence of the grammar out of any text, for an editor.  */
#ifndef TIGERC_FRONT_FINISH_H
#define TIGERC_FRONT_FINISH_H

#include "front/lexer.h"

/* The tokens of DIAG's source, a file of PROGRAM, less those that have no place and with those that
   are missing.  Those have empty spans, and a missing name or expression is the empty name.  */
token_vec finish_text(struct diagnostics *diag, struct program *program);

/* Those of SOURCE as they stand, but that a comment that is never closed ends with its line.  */
token_vec unfinished_tokens(struct source source, struct symbol_table *symbols);

#endif
