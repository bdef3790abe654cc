/* old.c - growing, shrinking and moving the old generation.  */
#include "gc/old.h"

#include "bytes.h"
#include "gc/marks.h"
#include "gc/roots.h"

/* Far from the kernel's own choices, so that the space nearly always grows in place.  Off the
   boundary of a huge page, so that a program with little live data pays for none.  */
#define HOME (128 * GIB + PAGE)

struct old old = {.space.home = HOME};

/* A major collection keeps its marks after the last object.  */
static size_t capacity_for(size_t room) {
  size_t bytes = old_used() + room;
  return bytes + marks_bytes(bytes) + OVERRUN;
}

struct move {
  uintptr_t from;
  size_t bytes;
};

ALWAYS_INLINE void follow_move(void *state, void **slot) {
  const struct move *move = state;
  size_t offset = (uintptr_t)*slot - move->from;
  if (offset < move->bytes)
    *slot = old.space.start + offset;
}

/* The space now starts elsewhere than at FROM.  */
static void relocate(char *from) {
  struct move move = {(uintptr_t)from, old.free - from};
  old.free = old.space.start + move.bytes;
  if (move.bytes != 0) {
    roots_each(follow_move, &move);
    old_each_slot(follow_move, &move);
  }
}

static bool resize(size_t bytes) {
  char *start = old.space.start;
  if (!space_resize(&old.space, bytes))
    return false;
  if (old.space.start != start)
    relocate(start);
  return true;
}

bool old_reserve(size_t room) {
  size_t bytes = capacity_for(room);
  return bytes <= old.space.bytes || resize(round_up(bytes + bytes / 4, HUGE_PAGE)) ||
         resize(bytes);
}

void old_trim(size_t room) {
  if (capacity_for(room) < old.space.bytes)
    resize(capacity_for(room));
}

void old_move(void) {
  struct space from = old.space, to = {.home = from.home + GIB};
  if (to.home == HOME + 64 * GIB)
    to.home = HOME;
  if (!space_resize(&to, from.bytes))
    return;
  copy_bytes(to.start, from.start, old_used());
  old.space = to;
  relocate(from.start);
  space_resize(&from, 0);
}
