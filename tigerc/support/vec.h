/* vec.h - growable arrays that live in an arena.  All zeros is an empty vector.  */
#ifndef TIGERC_SUPPORT_VEC_H
#define TIGERC_SUPPORT_VEC_H

#include "support/arena.h"

#define VEC(type)                                                                                  \
  struct {                                                                                         \
    type *at;                                                                                      \
    int count, capacity;                                                                           \
  }

typedef VEC(int) int_vec;
typedef VEC(const char *) word_vec;

/* The item may be a compound literal.  Evaluating it must not push to the same vector.  */
#define VEC_PUSH(arena, vec, ...)                                                                  \
  do {                                                                                             \
    if ((vec).count == (vec).capacity)                                                             \
      (vec).at = vec_grow(arena, (vec).at, &(vec).capacity, sizeof *(vec).at);                     \
    (vec).at[(vec).count] = (__VA_ARGS__);                                                         \
    (vec).count++;                                                                                 \
  } while (0)

#define VEC_POP(vec) ((vec).at[--(vec).count])
#define VEC_LAST(vec) ((vec).at[(vec).count - 1])

/* Runs the next statement with a new variable ITEM holding a copy of each element, including
   those pushed meanwhile.  `break' and `continue' work as in any loop.  */
#define VEC_EACH(item, vec)                                                                        \
  for (int item##_index = 0, item##_more = 1; item##_more && item##_index < (vec).count;           \
       item##_index++)                                                                             \
    for (__typeof__(*(vec).at) item = (item##_more = 0, (vec).at[item##_index]); !item##_more;     \
         item##_more = 1)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* A copy of the full array ITEMS with more room; updates *CAPACITY.  */
void *vec_grow(struct arena *arena, const void *items, int *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#endif
