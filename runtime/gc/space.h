/* space.h - the mappings that make up the heap.
   TIGER_HEAP_LIMIT bounds their total, so reaching it looks just like the kernel's refusal.  */
#ifndef TIGER_GC_SPACE_H
#define TIGER_GC_SPACE_H

#include "system.h"

/* All zeros is a space with nothing mapped.  */
struct space {
  char *start;
  size_t bytes;
  uintptr_t home; /* Where it would like to start, so as to have room to grow; or 0.  */
};

/* The bytes of all spaces together.  */
extern size_t space_mapped, space_peak_mapped;

/* Makes SPACE hold BYTES, rounded up to pages.  It keeps its contents, but may move when it grows.
   Gives false, and changes nothing, if memory is short.  */
bool space_resize(struct space *space, size_t bytes);

/* Takes the first BYTES of SPACE, which are whole pages, as a space of their own.  */
static inline struct space space_cut(struct space *space, size_t bytes) {
  struct space part = {.start = space->start, .bytes = bytes};
  space->start += bytes;
  space->bytes -= bytes;
  return part;
}

#endif
