/* remembered.h - the slots outside the nursery in which the program has stored young pointers.  */
#ifndef TIGER_GC_REMEMBERED_H
#define TIGER_GC_REMEMBERED_H

#include "object.h"

/* tiger_remember appends here.  A slot may be listed many times.  */
extern void ***remembered_start, ***remembered_next, ***remembered_end;

/* Whether the set gave up, so that any old slot may hold a young pointer.  */
static inline bool remembered_has_overflowed(void) {
  return tiger_nursery_bytes == 0;
}

/* The slots are scattered, so each is fetched well before its turn.  */
ALWAYS_INLINE void remembered_each(slot_visitor *visit, void *state) {
  enum { AHEAD = 16 };
  for (void ***entry = remembered_start, ***end = remembered_next; entry != end; entry++) {
    if (end - entry > AHEAD)
      __builtin_prefetch(entry[AHEAD]);
    visit(state, *entry);
  }
}

void remembered_clear(void);
void remembered_release(void); /* Clears it, and gives its memory back.  */

#endif
