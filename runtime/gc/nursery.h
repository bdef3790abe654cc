/* nursery.h - the young generation.  */
#ifndef TIGER_GC_NURSERY_H
#define TIGER_GC_NURSERY_H

#include "abi.h"
#include "gc/space.h"

struct nursery {
  struct space space;
  size_t size; /* How much of the space is used between collections.  */
  char *first; /* The first object since the last collection.  */
};
extern struct nursery nursery;

extern char *nursery_next; /* %r15, while the runtime runs.  */

static inline bool is_young(const void *pointer) {
  return (uintptr_t)pointer - (uintptr_t)nursery.space.start < nursery.space.bytes;
}

/* There must be room.  */
static inline void *nursery_take(size_t bytes) {
  char *object = nursery_next;
  nursery_next = object + bytes;
  return object;
}

/* The nursery must be empty for these three.  The last hands it to the program, with room for
   REQUEST bytes at least.  */
bool nursery_resize(size_t size);
void nursery_release(void);
void nursery_open(size_t request);

#endif
