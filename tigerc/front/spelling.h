/* spelling.h - finds the name that a misspelt one was meant to be.  */
#ifndef TIGERC_FRONT_SPELLING_H
#define TIGERC_FRONT_SPELLING_H

#include <stdbool.h>

/* A search starts as zeros, but for WORD.  */
struct spelling {
  const char *word;
  const char *best; /* The first of the nearest candidates; null while none is near enough.  */
  int distance;     /* From WORD to BEST.  */
};

/* Returns whether CANDIDATE has become the best.  The work is bounded by a constant.  */
bool spelling_consider(struct spelling *search, const char *candidate);

#endif
