/* object.h - the size of an object and the pointers in it.  abi.h has the layouts.  */
#ifndef TIGER_OBJECT_H
#define TIGER_OBJECT_H

#include "abi.h"
#include "system.h"

#define EMPTY_STRING ((const struct tiger_string *)&tiger_short_strings[0])

/* Room for a new object.  */
struct allocation {
  void *object;  /* Null if memory is exhausted.  */
  bool is_block; /* It has a mapping of its own.  */
  bool is_zeroed;
};

static inline const struct tiger_string *short_string(unsigned char byte) {
  return (const struct tiger_string *)&tiger_short_strings[byte + 1];
}

static inline size_t string_bytes(size_t length) {
  return round_up(TIGER_ELEMENTS_OFFSET + length, TIGER_WORD);
}

static inline size_t array_bytes(size_t length) {
  return TIGER_ELEMENTS_OFFSET + length * TIGER_WORD;
}

static inline const struct tiger_layout *object_layout(const void *object) {
  return *(const struct tiger_layout *const *)object;
}

ALWAYS_INLINE size_t object_bytes(const void *object) {
  const struct tiger_layout *layout = object_layout(object);
  if (LIKELY(layout->shape == TIGER_RECORD))
    return layout->bytes;
  size_t length = ((const struct tiger_array *)object)->length;
  return layout->shape == TIGER_STRING ? string_bytes(length) : array_bytes(length);
}

/* Whether POINTER is nil or a literal: the executable lies below every mapping.  */
static inline bool is_outside_heap(const void *pointer) {
  extern char executable_end[] __asm__("_end");
  return (uintptr_t)pointer < (uintptr_t)executable_end;
}

/* The walks over slots are inlined with their visitors, and STATE then lives in registers.  */
typedef void slot_visitor(void *state, void **slot);

ALWAYS_INLINE void object_each_slot(void *object, slot_visitor *visit, void *state) {
  const struct tiger_layout *layout = object_layout(object);
  if (LIKELY(layout->shape == TIGER_RECORD)) {
    for (size_t i = layout->pointer_count; i-- > 0;)
      visit(state, (void **)((char *)object + layout->pointer_offsets[i]));
  } else if (layout->shape == TIGER_POINTER_ARRAY) {
    struct tiger_array *array = object;
    for (int64_t i = 0, length = array->length; i < length; i++)
      visit(state, (void **)&array->elements[i]);
  }
}

#endif
