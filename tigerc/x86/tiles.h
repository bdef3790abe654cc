/* tiles.h - the table of x86-64's tiles, which is in tiles.def.  */
#ifndef TIGERC_X86_TILES_H
#define TIGERC_X86_TILES_H

#include "back/grammar.h"

const struct grammar *x86_grammar(struct arena *arena);

/* Whether NODE is a constant, a temporary, or memory at such: an operand as it stands.  */
bool x86_is_simple(const struct node *node);

#endif
