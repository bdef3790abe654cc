/* trees.c - memory for a program that was built from a tree file.  Nothing is known of its
   pointers, so nothing is ever freed or moved.  */
#include "bytes.h"
#include "fail.h"
#include "messages.h"
#include "object.h"
#include "settings.h"
#include "text.h"

#define PIECE MIB

static char *next;
static size_t room, used;

/* Zeroed, and never at the address of another.  Null if there is no room.  */
static void *take(size_t count, size_t unit) {
  if (count > (settings.heap_limit - smaller(used, settings.heap_limit)) / unit)
    return NULL;
  size_t bytes = round_up(larger(count * unit, 1), TIGER_WORD);
  used += bytes;
  if (bytes > PIECE / 8)
    return system_map(0, bytes + OVERRUN, 0);
  if (bytes > room) {
    next = system_map(0, PIECE + OVERRUN, 0);
    if (next == NULL)
      return NULL;
    room = PIECE;
  }
  next += bytes;
  room -= bytes;
  return next - bytes;
}

static void *take_bytes(size_t bytes, tiger_position at) {
  void *object = take(bytes, 1);
  if (object == NULL)
    fail(at, TIGER_MESSAGE_MEMORY " (a tree file frees nothing)");
  return object;
}

void *tiger_tree_allocate(int64_t bytes, tiger_position at) {
  if (bytes < 0)
    fail(at, TIGER_MESSAGE_OBJECT_SIZE, bytes);
  return take_bytes(bytes, at);
}

int64_t *tiger_tree_init_array(int64_t length, int64_t initial, tiger_position at) {
  if (length < 0)
    fail(at, TIGER_MESSAGE_ARRAY_SIZE, length);
  int64_t *words = take(length, TIGER_WORD);
  if (words == NULL)
    fail(at, TIGER_MESSAGE_ARRAY_MEMORY, length);
  for (int64_t i = 0; initial != 0 && i < length; i++)
    words[i] = initial;
  return words;
}

static struct tiger_string *new_string(size_t length, tiger_position at) {
  struct tiger_string *s = take_bytes(string_bytes(length), at);
  s->length = (int64_t)length;
  return s;
}

/* Exactly, for what follows must stay zero.  */
static void put(unsigned char *to, const unsigned char *from, size_t bytes) {
  __builtin_memcpy(to, from, bytes);
}

const struct tiger_string *tiger_tree_itoa(int64_t i) {
  struct tiger_string *s = new_string(text_decimal_length(i), NOWHERE);
  text_decimal((char *)s->bytes + s->length, i);
  return s;
}

const struct tiger_string *tiger_tree_substring(const struct tiger_string *s, int64_t first,
                                                int64_t n, tiger_position at) {
  if (first < 0 || n < 0 || n > s->length - first)
    fail_substring(at, first, n, s->length);
  if (n <= 1)
    return n == 0 ? EMPTY_STRING : short_string(s->bytes[first]);
  struct tiger_string *part = new_string(n, at);
  put(part->bytes, s->bytes + first, n);
  return part;
}

const struct tiger_string *tiger_tree_concat(const struct tiger_string *a,
                                             const struct tiger_string *b) {
  if (a->length == 0 || b->length == 0)
    return a->length == 0 ? b : a;
  struct tiger_string *both = new_string((size_t)a->length + b->length, NOWHERE);
  put(both->bytes, a->bytes, a->length);
  put(both->bytes + a->length, b->bytes, b->length);
  return both;
}
