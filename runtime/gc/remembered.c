/* remembered.c - growth and overflow of the remembered set.  */
#include "gc/remembered.h"

#include "entry.h"
#include "gc/large.h"
#include "gc/old.h"

#define FIRST_BYTES (16 * KIB)

/* With one entry for this many old words, scanning them all costs little more than the entries.  */
enum { WORDS_PER_ENTRY = 8 };

void ***remembered_start, ***remembered_next, ***remembered_end;
static struct space space;

static bool resize(size_t bytes) {
  size_t count = remembered_next - remembered_start;
  if (!space_resize(&space, bytes))
    return false;
  remembered_start = (void ***)space.start;
  remembered_next = remembered_start + count;
  remembered_end = (void ***)(space.start + space.bytes);
  return true;
}

/* A loop can store for ever without allocating, and the barrier may not collect.  So past a point
   the set stops growing, and an empty range switches the barrier off until the next collection. */
void remembered_add_when_full(void **slot) {
  if (space.bytes <= (old_used() + large.pointer_bytes) / WORDS_PER_ENTRY &&
      resize(larger(2 * space.bytes, FIRST_BYTES)))
    *remembered_next++ = slot;
  else
    tiger_nursery_bytes = 0;
}

void remembered_clear(void) {
  remembered_next = remembered_start;
}

void remembered_release(void) {
  remembered_clear();
  resize(0);
}
