/* new_string.h - what strings.c and append.c share in making strings.  */
#ifndef TIGER_NEW_STRING_H
#define TIGER_NEW_STRING_H

#include "fail.h"
#include "gc/heap.h"
#include "messages.h"

ALWAYS_INLINE struct tiger_string *add_header(struct tiger_string *s, size_t length) {
  s->layout = &tiger_string_layout;
  s->length = (int64_t)length;
  return s;
}

/* BYTES of room for a string of LENGTH, where heap_fits has said no.  */
static inline struct tiger_string *
allocate_string(size_t bytes, size_t length, const void *kept[ROOTS_KEPT], tiger_position at) {
  struct tiger_string *s = heap_allocate(bytes, kept).object;
  if (s == NULL)
    fail(at, TIGER_MESSAGE_MEMORY ": no room for a string of size %ld", length);
  return s;
}

/* For an argument that is to be the result, and so gains a holder.  */
ALWAYS_INLINE const struct tiger_string *shared(const struct tiger_string *s) {
  if (UNLIKELY(s->layout != &tiger_string_layout))
    tiger_seal(s);
  return s;
}

#endif
