/* vec.c - growable arrays that live in an arena.  */
#include "support/vec.h"

#include <limits.h>
#include <string.h>

void *vec_grow(struct arena *arena, const void *items, int *capacity, size_t item_size) {
  int count = *capacity;
  if (count > INT_MAX / 2)
    fatal_error("memory exhausted");
  *capacity = count == 0 ? (item_size <= sizeof(int) ? 4 : 2) : 2 * count;
  void *grown = arena_alloc(arena, (size_t)*capacity * item_size);
  return count == 0 ? grown : memcpy(grown, items, (size_t)count * item_size);
}
