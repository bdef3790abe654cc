/* lookahead.h - what mend.c needs to know of the text beyond a token.  */
#ifndef TIGERC_FRONT_LOOKAHEAD_H
#define TIGERC_FRONT_LOOKAHEAD_H

#include "front/habits.h"

struct outlook {
  enum foreign_word word; /* What a name that the program nowhere declares seems to be.  */
  int closer;             /* Of an opening bracket: how far on its partner is.  */
  int ends;               /* The `end's from here on that could close a `let' open here.  */
  int first_end;          /* How far on the first of those is.  */
};

/* One for each of TOKENS.  Null unless their brackets, and their `let's and `in's, nest.  */
const struct outlook *look_ahead(struct arena *arena, const token_vec *tokens);

#endif
