/* arrays.c - new arrays.  */
#include "bytes.h"
#include "entry.h"
#include "fail.h"
#include "gc/heap.h"
#include "gc/large.h"
#include "messages.h"
#include "object.h"

/* More than any address space holds, yet its size in bytes does not overflow.  */
#define IMPOSSIBLE_LENGTH ((uint64_t)1 << 56)

static _Alignas(TIGER_WORD) const struct tiger_layout int_layout = {.shape = TIGER_INT_ARRAY};
static _Alignas(TIGER_WORD) const struct tiger_layout pointer_layout = {
    .shape = TIGER_POINTER_ARRAY,
};

static NEVER_INLINE struct tiger_array *
make_slowly(int64_t length, int64_t initial, tiger_position at, const struct tiger_layout *layout) {
  if (length < 0)
    fail(at, TIGER_MESSAGE_ARRAY_SIZE, length);
  bool holds_pointers = layout == &pointer_layout;
  const void *kept[ROOTS_KEPT] = {holds_pointers ? (void *)initial : NULL};
  struct allocation made = heap_allocate(array_bytes(smaller(length, IMPOSSIBLE_LENGTH)), kept);
  struct tiger_array *array = made.object;
  if (array == NULL)
    fail(at, TIGER_MESSAGE_ARRAY_MEMORY, length);
  array->layout = layout;
  array->length = length;
  if (initial != 0 || !made.is_zeroed)
    fill_words(array->elements, holds_pointers ? (int64_t)kept[0] : initial, length);
  if (holds_pointers && !is_young(array))
    large_note_pointers(array);
  return array;
}

ALWAYS_INLINE struct tiger_array *make(int64_t length, int64_t initial, tiger_position at,
                                       const struct tiger_layout *layout) {
  if (UNLIKELY((uint64_t)length >= IMPOSSIBLE_LENGTH || !heap_fits(array_bytes(length))))
    return make_slowly(length, initial, at, layout);
  struct tiger_array *array = nursery_take(array_bytes(length));
  array->layout = layout;
  array->length = length;
  fill_words(array->elements, initial, length);
  return array;
}

struct tiger_array *array_of_ints(int64_t length, int64_t initial, tiger_position at) {
  return make(length, initial, at, &int_layout);
}

struct tiger_array *array_of_pointers(int64_t length, void *initial, tiger_position at) {
  return make(length, (int64_t)initial, at, &pointer_layout);
}
