/* arrays.c - new arrays.  */
#include "bytes.h"
#include "entry.h"
#include "fail.h"
#include "gc/gap.h"
#include "gc/heap.h"
#include "gc/large.h"
#include "gc/stats.h"
#include "messages.h"
#include "object.h"

/* More than any address space holds, yet its size in bytes does not overflow.  */
#define IMPOSSIBLE_LENGTH ((uint64_t)1 << 56)

static _Alignas(TIGER_WORD) const struct tiger_layout int_layout = {.shape = TIGER_INT_ARRAY};
static _Alignas(TIGER_WORD) const struct tiger_layout pointer_layout = {
    .shape = TIGER_POINTER_ARRAY,
};

static struct allocation allocate(int64_t length, size_t padding, const void *kept[ROOTS_KEPT],
                                  tiger_position at) {
  if (length < 0)
    fail(at, TIGER_MESSAGE_ARRAY_SIZE, length);
  size_t bytes = array_bytes(smaller(length, IMPOSSIBLE_LENGTH)) + padding;
  if (heap_fits(bytes))
    return (struct allocation){.object = nursery_take(bytes)};
  struct allocation made = heap_allocate(bytes, kept);
  if (made.object == NULL)
    fail(at, TIGER_MESSAGE_ARRAY_MEMORY, length);
  return made;
}

ALWAYS_INLINE struct tiger_array *add_header(struct tiger_array *array, int64_t length,
                                             const struct tiger_layout *layout) {
  array->layout = layout;
  array->length = length;
  return array;
}

/* The array always takes the longest padding, so its copy never needs more room than it had.  */
static NEVER_INLINE struct tiger_array *make_ints_slowly(int64_t length, int64_t initial,
                                                         tiger_position at) {
  size_t padding = length >= LEAST_ALIGNED_LENGTH ? LONGEST_PADDING : 0;
  struct allocation made = allocate(length, padding, (const void *[ROOTS_KEPT]){0}, at);
  size_t before = smaller(padding_at(made.object), padding);
  struct tiger_array *array = (struct tiger_array *)((char *)made.object + before);
  if (initial != 0 || !made.is_zeroed)
    fill_words(array->elements, initial, length);
  if (!made.is_block) {
    gap_make(made.object, before);
    gap_make((char *)&array->elements[length], padding - before);
  }
  stats.padding += padding;
  return add_header(array, length, &int_layout);
}

static NEVER_INLINE struct tiger_array *make_pointers_slowly(int64_t length, void *initial,
                                                             tiger_position at) {
  const void *kept[ROOTS_KEPT] = {initial};
  struct allocation made = allocate(length, 0, kept, at);
  struct tiger_array *array = add_header(made.object, length, &pointer_layout);
  if (initial != NULL || !made.is_zeroed)
    fill_words(array->elements, (int64_t)kept[0], length);
  if (made.is_block)
    large_note_pointers(array);
  return array;
}

/* It must fit.  */
ALWAYS_INLINE struct tiger_array *make(int64_t length, int64_t initial,
                                       const struct tiger_layout *layout) {
  struct tiger_array *array = add_header(nursery_take(array_bytes(length)), length, layout);
  fill_words(array->elements, initial, length);
  return array;
}

struct tiger_array *array_of_ints(int64_t length, int64_t initial, tiger_position at) {
  if (UNLIKELY((uint64_t)length >= LEAST_ALIGNED_LENGTH || !heap_fits(array_bytes(length))))
    return make_ints_slowly(length, initial, at);
  return make(length, initial, &int_layout);
}

struct tiger_array *array_of_pointers(int64_t length, void *initial, tiger_position at) {
  if (UNLIKELY((uint64_t)length >= IMPOSSIBLE_LENGTH || !heap_fits(array_bytes(length))))
    return make_pointers_slowly(length, initial, at);
  return make(length, (int64_t)initial, &pointer_layout);
}
