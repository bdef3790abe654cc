/* append.c - strings that grow in place, by doubling.  abi.h says what an open string is.  */
#include "entry.h"
#include "new_string.h"
#include "open.h"
#include "settings.h"

enum {
  LEAST_ROOM = 8,   /* For a string that has yet to outgrow any: most are built no further.  */
  THRIFTY_PART = 16 /* A string of over one part in so many of the heap's limit gets the least.  */
};

static size_t bytes_needed(size_t length) {
  return TIGER_ELEMENTS_OFFSET + length + TIGER_OPEN_SLACK;
}

static bool has_room(const struct tiger_string *s, size_t length) {
  return bytes_needed(length) <= s->layout->bytes;
}

/* The smallest layout for S to grow to LENGTH in, with some room; null if there is none.  */
ALWAYS_INLINE const struct tiger_layout *layout_for(const struct tiger_string *s, size_t length) {
  size_t bytes = bytes_needed(length) + LEAST_ROOM;
  if (s->layout != &tiger_string_layout && length < settings.heap_limit / THRIFTY_PART)
    bytes += length < HEAP_LARGE ? length : length / 2;
  size_t shift = 61 - __builtin_clzl(bytes - 1);
  size_t size = 4 * (shift - 4) + ((bytes - 1) >> shift) + 1;
  return size < OPEN_SIZES ? (const struct tiger_layout *)open_layouts[size] : NULL;
}

ALWAYS_INLINE struct tiger_string *move_to(struct tiger_string *larger,
                                           const struct tiger_layout *layout,
                                           const struct tiger_string *s) {
  larger->layout = layout;
  tiger_put_string(larger, 0, s, s->length);
  return larger;
}

/* KEPT starts with the string that is to grow.  */
static NEVER_INLINE struct tiger_string *grow_slowly(const void *kept[ROOTS_KEPT], size_t length) {
  const struct tiger_layout *layout = layout_for(kept[0], length);
  size_t bytes = layout != NULL ? layout->bytes : string_bytes(length);
  struct tiger_string *larger = allocate_string(bytes, length, kept, NOWHERE);
  return move_to(larger, layout != NULL ? layout : &tiger_string_layout, kept[0]);
}

/* Null if that needs a collection.  */
ALWAYS_INLINE struct tiger_string *reserve_quickly(struct tiger_string *s, size_t length) {
  if (has_room(s, length))
    return s;
  const struct tiger_layout *layout = layout_for(s, length);
  if (UNLIKELY(layout == NULL || !heap_fits(layout->bytes)))
    return NULL;
  return move_to(nursery_take(layout->bytes), layout, s);
}

struct tiger_string *string_reserve(struct tiger_string *s, int64_t length) {
  struct tiger_string *roomy = reserve_quickly(s, length);
  return LIKELY(roomy != NULL) ? roomy : grow_slowly((const void *[ROOTS_KEPT]){s}, length);
}

ALWAYS_INLINE const struct tiger_string *add_piece(struct tiger_string *roomy, size_t length,
                                                   const struct tiger_string *piece) {
  int64_t count = piece->length;
  roomy->length = (int64_t)length;
  tiger_put_string(roomy, roomy->length - count, piece, count);
  return roomy;
}

static NEVER_INLINE const struct tiger_string *
append_slowly(const struct tiger_string *s, size_t length, const struct tiger_string *piece) {
  const void *kept[ROOTS_KEPT] = {s, piece};
  struct tiger_string *roomy = grow_slowly(kept, length);
  return add_piece(roomy, length, kept[1]);
}

const struct tiger_string *string_append(struct tiger_string *s, const struct tiger_string *piece) {
  if (s->length == 0)
    return shared(piece);
  if (piece->length == 0)
    return s;
  size_t length = s->length + piece->length;
  struct tiger_string *roomy = reserve_quickly(s, length);
  return LIKELY(roomy != NULL) ? add_piece(roomy, length, piece) : append_slowly(s, length, piece);
}

static NEVER_INLINE struct tiger_string *blank_slowly(size_t length) {
  const void *kept[ROOTS_KEPT] = {0};
  return add_header(allocate_string(string_bytes(length), length, kept, NOWHERE), length);
}

struct tiger_string *string_blank(int64_t length) {
  if (UNLIKELY(!heap_fits(string_bytes(length))))
    return blank_slowly(length);
  return add_header(nursery_take(string_bytes(length)), length);
}

const struct tiger_string *string_repeat(int64_t byte, int64_t count) {
  if (count < 2)
    return count == 0 ? EMPTY_STRING : short_string(byte);
  struct tiger_string *run = string_blank(count);
  tiger_put_run(run, 0, byte, count);
  return run;
}
