/* nursery.c - sizing the nursery, and handing it to the program.  */
#include "gc/nursery.h"

#include "bytes.h"
#include "settings.h"

/* A smaller space is not worth the page faults of getting it back.  */
#define WORTH_RETURNING (64 * MIB)

struct nursery nursery = {.space.home = 96 * GIB};
char *nursery_next;
char *tiger_nursery_limit;
char *tiger_nursery_start;
uint64_t tiger_nursery_bytes;

bool nursery_resize(size_t size) {
  size_t bytes = nursery.space.bytes;
  if (size > bytes || (bytes > WORTH_RETURNING && size < bytes / 2))
    if (!space_resize(&nursery.space, size))
      return false;
  nursery.size = size;
  return true;
}

void nursery_release(void) {
  space_resize(&nursery.space, 0);
}

void nursery_open(size_t request) {
  char *start = nursery.space.start;
  char *limit = start + nursery.size - OVERRUN;
  /* Under stress, leave the poison in place for as long as possible.  */
  if (!settings.stress || !is_young(nursery_next) || nursery_next + request > limit)
    nursery_next = start;
  nursery.first = nursery_next;
  tiger_nursery_limit = settings.stress ? nursery_next + request : limit;
  tiger_nursery_start = start;
  tiger_nursery_bytes = nursery.space.bytes;
}
