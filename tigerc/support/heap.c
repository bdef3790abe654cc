/* heap.c - a binary heap.  */
#include "support/heap.h"

#include <stdbool.h>

static bool before(struct heap_entry a, struct heap_entry b) {
  return a.key != b.key ? a.key < b.key : a.item < b.item;
}

void heap_push(struct arena *arena, heap *queue, int64_t key, int item) {
  struct heap_entry entry = {key, item};
  VEC_PUSH(arena, *queue, entry);
  int hole = queue->count - 1;
  for (; hole > 0 && before(entry, queue->at[(hole - 1) / 2]); hole = (hole - 1) / 2)
    queue->at[hole] = queue->at[(hole - 1) / 2];
  queue->at[hole] = entry;
}

struct heap_entry heap_pop(heap *queue) {
  struct heap_entry least = queue->at[0], last = VEC_POP(*queue);
  int hole = 0;
  for (int child = 1; child < queue->count; hole = child, child = 2 * child + 1) {
    if (child + 1 < queue->count && before(queue->at[child + 1], queue->at[child]))
      child++;
    if (!before(queue->at[child], last))
      break;
    queue->at[hole] = queue->at[child];
  }
  queue->at[hole] = last;
  return least;
}
