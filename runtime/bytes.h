/* bytes.h - copying and filling sixteen bytes at a time.

   Most strings and arrays are short, and a loop that need not stop at the exact byte has the
   fewest branches.  So these routines touch up to OVERRUN bytes past the end.  Every space and
   buffer has that much to spare, and the linker puts the runtime's data after the literals.  */
#ifndef TIGER_BYTES_H
#define TIGER_BYTES_H

#include "system.h"

typedef char chunk __attribute__((vector_size(16), aligned(1), may_alias));
typedef int64_t word_pair __attribute__((vector_size(16), aligned(8), may_alias));

#define OVERRUN (2 * sizeof(chunk))

/* From this size the processor's string instructions repay their start.  */
#define LONG_RUN (2 * KIB)

ALWAYS_INLINE void copy_bytes(void *to, const void *from, size_t bytes) {
  chunk *target = to;
  const chunk *source = from;
  target[0] = source[0];
  target[1] = source[1];
  if (LIKELY(bytes <= OVERRUN))
    return;
  if (UNLIKELY(bytes >= LONG_RUN)) {
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(bytes) : : "memory");
    return;
  }
  for (size_t i = 2; i * sizeof(chunk) < bytes; i += 2) {
    target[i] = source[i];
    target[i + 1] = source[i + 1];
  }
}

/* Writes LEFT bytes of A and then RIGHT bytes of B, before which a chunk must be readable.
   A load that spans two recent stores waits for both to retire, and a string that is built piece by
   piece is read as soon as it is written.  So the chunk where they meet is stored once, whole.  */
ALWAYS_INLINE void join_bytes(unsigned char *to, const unsigned char *a, size_t left,
                              const unsigned char *b, size_t right) {
  static const int64_t ones_then_zeros[4] = {-1, -1, 0, 0};
  size_t part = left % sizeof(chunk), whole = left - part, filler = sizeof(chunk) - part;
  if (UNLIKELY(whole >= LONG_RUN))
    copy_bytes(to, a, whole);
  else
    for (size_t i = 0; i < whole; i += sizeof(chunk))
      *(chunk *)(to + i) = *(const chunk *)(a + i);
  chunk mask = *(const chunk *)((const char *)ones_then_zeros + filler);
  *(chunk *)(to + whole) =
      (*(const chunk *)(a + whole) & mask) | (*(const chunk *)(b - part) & ~mask);
  if (right > filler)
    copy_bytes(to + left + filler, b + filler, right - filler);
}

ALWAYS_INLINE void fill_words(int64_t *to, int64_t value, size_t count) {
  if (UNLIKELY(count * sizeof value >= LONG_RUN)) {
    __asm__ volatile("rep stosq" : "+D"(to), "+c"(count) : "a"(value) : "memory");
    return;
  }
  const int64_t *end = to + count;
  do {
    ((word_pair *)to)[0] = ((word_pair *)to)[1] = (word_pair){value, value};
    to += 4;
  } while (to < end);
}

#endif
