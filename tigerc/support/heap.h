/* heap.h - a priority queue of integers.  All zeros is an empty one.  */
#ifndef TIGERC_SUPPORT_HEAP_H
#define TIGERC_SUPPORT_HEAP_H

#include <stdint.h>

#include "support/vec.h"

/* Keys are integers, so that every host agrees on their order.  */
struct heap_entry {
  int64_t key;
  int item;
};

typedef VEC(struct heap_entry) heap;

void heap_push(struct arena *arena, heap *queue, int64_t key, int item);

/* Removes the entry with the least key, and among those the least item.  */
struct heap_entry heap_pop(heap *queue);

#endif
