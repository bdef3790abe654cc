/* old.h - the old generation: one space, filled from its start with objects and gaps.  */
#ifndef TIGER_GC_OLD_H
#define TIGER_GC_OLD_H

#include "gc/large.h"
#include "object.h"

struct old {
  struct space space;
  char *free;
};
extern struct old old;

static inline size_t old_used(void) {
  return old.free - old.space.start;
}

static inline bool is_old(const void *pointer) {
  return (uintptr_t)pointer - (uintptr_t)old.space.start < old_used();
}

/* Visits the slots of old and large objects, dead ones too: their pointers are still good.  */
ALWAYS_INLINE void old_each_slot(slot_visitor *visit, void *state) {
  for (char *object = old.space.start, *end = old.free; object != end;
       object += object_bytes(object))
    object_each_slot(object, visit, state);
  for (struct large_block *block = large.blocks; block != NULL; block = block->next)
    object_each_slot(block->object, visit, state);
}

/* These may move the whole generation, so the nursery must be empty.  */
bool old_reserve(size_t room); /* Makes sure of ROOM free bytes, unless memory is short.  */
void old_trim(size_t room);    /* Returns to the system what is free beyond ROOM bytes.  */
void old_move(void);           /* Moves it if it can, so that a stale pointer faults.  */

#endif
