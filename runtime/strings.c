/* strings.c - the library's functions on strings and integers.  */
#include "bytes.h"
#include "entry.h"
#include "fail.h"
#include "gc/heap.h"
#include "messages.h"
#include "new_string.h"
#include "object.h"
#include "text.h"

int64_t tiger_ord(const struct tiger_string *s) {
  return s->length == 0 ? -1 : s->bytes[0];
}

const struct tiger_string *tiger_chr(int64_t i, tiger_position at) {
  if ((uint64_t)i > UINT8_MAX)
    tiger_fail_chr(at, i);
  return short_string(i);
}

int64_t tiger_size(const struct tiger_string *s) {
  return s->length;
}

int64_t tiger_not(int64_t i) {
  return i == 0;
}

/* The first index at which A and B differ, or at least LENGTH if there is none below that.  */
ALWAYS_INLINE size_t first_difference(const struct tiger_string *a, const struct tiger_string *b,
                                      size_t length) {
  size_t i = 0;
  do {
    chunk same = *(const chunk *)&a->bytes[i] == *(const chunk *)&b->bytes[i];
    unsigned different = __builtin_ia32_pmovmskb128(same) ^ UINT16_MAX;
    if (different != 0)
      return i + __builtin_ctz(different);
    i += sizeof(chunk);
  } while (i < length);
  return i;
}

int64_t tiger_strcmp(const struct tiger_string *a, const struct tiger_string *b) {
  size_t common = smaller(a->length, b->length);
  size_t i = first_difference(a, b, common);
  int64_t difference = i < common ? a->bytes[i] - b->bytes[i] : a->length - b->length;
  return (difference > 0) - (difference < 0);
}

int64_t tiger_streq(const struct tiger_string *a, const struct tiger_string *b) {
  size_t length = a->length;
  return a->length == b->length && (a == b || first_difference(a, b, length) >= length);
}

/* A new string comes from the nursery if it can, with no call and so no frame.  Otherwise a slow
   twin collects, and reads the arguments again.  */

const struct tiger_string *string_of_int(int64_t i) {
  if (i >= 0 && i <= 9)
    return short_string('0' + i);
  size_t length = text_decimal_length(i);
  struct tiger_string *s =
      heap_fits(string_bytes(length))
          ? nursery_take(string_bytes(length))
          : allocate_string(string_bytes(length), length, (const void *[ROOTS_KEPT]){0}, NOWHERE);
  text_decimal((char *)s->bytes + length, i);
  return add_header(s, length);
}

ALWAYS_INLINE const struct tiger_string *
cut(struct tiger_string *slice, const struct tiger_string *s, int64_t first, int64_t n) {
  copy_bytes(slice->bytes, s->bytes + first, n);
  return add_header(slice, n);
}

static NEVER_INLINE const struct tiger_string *
slice_slowly(const struct tiger_string *s, int64_t first, int64_t n, tiger_position at) {
  const void *kept[ROOTS_KEPT] = {s};
  struct tiger_string *slice = allocate_string(string_bytes(n), n, kept, at);
  return cut(slice, kept[0], first, n);
}

const struct tiger_string *string_slice(const struct tiger_string *s, int64_t first, int64_t n,
                                        tiger_position at) {
  if (UNLIKELY((uint64_t)first > (uint64_t)s->length || (uint64_t)n > (uint64_t)s->length - first))
    fail_substring(at, first, n, s->length);
  if (n <= 1)
    return n == 0 ? EMPTY_STRING : short_string(s->bytes[first]);
  if (n == s->length)
    return shared(s);
  if (UNLIKELY(!heap_fits(string_bytes(n))))
    return slice_slowly(s, first, n, at);
  return cut(nursery_take(string_bytes(n)), s, first, n);
}

ALWAYS_INLINE const struct tiger_string *join(struct tiger_string *s, const struct tiger_string *a,
                                              const struct tiger_string *b) {
  size_t left = a->length, right = b->length;
  join_bytes(s->bytes, a->bytes, left, b->bytes, right);
  return add_header(s, left + right);
}

static NEVER_INLINE const struct tiger_string *concat_slowly(const struct tiger_string *a,
                                                             const struct tiger_string *b) {
  const void *kept[ROOTS_KEPT] = {a, b};
  size_t length = a->length + b->length;
  struct tiger_string *s = allocate_string(string_bytes(length), length, kept, NOWHERE);
  return join(s, kept[0], kept[1]);
}

const struct tiger_string *string_concat(const struct tiger_string *a,
                                         const struct tiger_string *b) {
  if (a->length == 0)
    return shared(b);
  if (b->length == 0)
    return shared(a);
  size_t bytes = string_bytes(a->length + b->length);
  if (UNLIKELY(!heap_fits(bytes)))
    return concat_slowly(a, b);
  return join(nursery_take(bytes), a, b);
}
