/* object.c - the layout of strings, and those that are never allocated.  */
#include "object.h"

_Alignas(TIGER_WORD) const struct tiger_layout tiger_string_layout = {.shape = TIGER_STRING};

/* clang-format off */
#define SHORT_1(byte) {&tiger_string_layout, 1, {byte}}
#define SHORT_4(byte) SHORT_1(byte), SHORT_1((byte) + 1), SHORT_1((byte) + 2), SHORT_1((byte) + 3)
#define SHORT_16(byte) SHORT_4(byte), SHORT_4((byte) + 4), SHORT_4((byte) + 8), SHORT_4((byte) + 12)
#define SHORT_64(byte) \
  SHORT_16(byte), SHORT_16((byte) + 16), SHORT_16((byte) + 32), SHORT_16((byte) + 48)

const struct tiger_short_string tiger_short_strings[257] = {
  {&tiger_string_layout, 0, {0}}, SHORT_64(0), SHORT_64(64), SHORT_64(128), SHORT_64(192),
};
/* clang-format on */
