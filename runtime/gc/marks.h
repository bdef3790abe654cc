/* marks.h - the table of a major collection.  The old generation keeps room for it after its last
   object, so the collection needs no other memory.  */
#ifndef TIGER_GC_MARKS_H
#define TIGER_GC_MARKS_H

#include "abi.h"
#include "system.h"

enum { GROUP_WORDS = 64 };

/* Describes GROUP_WORDS words of the old generation.  */
struct group {
  uint64_t live;
  union {
    uint64_t deferred;    /* While marking: the objects for which the stack had no room.  */
    uint64_t live_before; /* Afterwards: the live words in all earlier groups.  */
  };
};

static inline size_t groups_for(size_t bytes) {
  return bytes / TIGER_WORD / GROUP_WORDS + 1;
}

static inline size_t marks_bytes(size_t used) {
  return groups_for(used) * sizeof(struct group);
}

#endif
