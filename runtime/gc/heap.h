/* heap.h - allocation, as the library sees it.  docs/runtime.md describes the collector.  */
#ifndef TIGER_GC_HEAP_H
#define TIGER_GC_HEAP_H

#include "gc/nursery.h"
#include "gc/roots.h"

/* Strings and arrays from this size may be made outside the nursery.  */
#define HEAP_LARGE (256 * KIB)

void heap_start(void);

/* Whether a string or array of BYTES can come straight from nursery_take.  */
static inline bool heap_fits(size_t bytes) {
  return bytes < HEAP_LARGE && nursery_next + bytes <= tiger_nursery_limit;
}

/* Room for a string or array that does not fit.  Objects may move: KEPT holds those that the
   caller still needs, and is brought up to date.  */
struct allocation heap_allocate(size_t bytes, const void *kept[ROOTS_KEPT]);

#endif
