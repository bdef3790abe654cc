/* gap.h - the gaps between objects, and those that align long arrays of integers.

   A vector that straddles two cache lines costs two accesses, so the elements of such an array
   start on a line, wherever it is made or moved.  That is only for speed: compiled code cannot
   count on it.  A gap looks like an object with no pointers, so that the heap can be walked.  */
#ifndef TIGER_GC_GAP_H
#define TIGER_GC_GAP_H

#include "object.h"

enum {
  CACHE_LINE = 64,
  LONGEST_PADDING = CACHE_LINE - TIGER_WORD,
  LEAST_ALIGNED_LENGTH = 128, /* The padding is then at most a twentieth or so.  */
};

extern const struct tiger_layout gap_word_layout, gap_run_layout;

static inline void gap_make(char *start, size_t bytes) {
  struct tiger_string *gap = (struct tiger_string *)start;
  if (bytes == TIGER_WORD) {
    gap->layout = &gap_word_layout;
  } else if (bytes != 0) {
    gap->layout = &gap_run_layout;
    gap->length = (int64_t)bytes - TIGER_ELEMENTS_OFFSET;
  }
}

static inline bool is_gap(const void *object) {
  return object_layout(object) == &gap_word_layout || object_layout(object) == &gap_run_layout;
}

static inline bool wants_alignment(const struct tiger_array *array) {
  return array->layout->shape == TIGER_INT_ARRAY && array->length >= LEAST_ALIGNED_LENGTH;
}

/* The bytes from PLACE to the first address that suits such an array.  */
static inline size_t padding_at(const void *place) {
  return -((uintptr_t)place + TIGER_ELEMENTS_OFFSET) % CACHE_LINE;
}

#endif
