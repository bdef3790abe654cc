/* nursery.c - the minor collection: copies what is live in the nursery to the old generation.  */
#include "gc/nursery.h"

#include "bytes.h"
#include "gc/large.h"
#include "gc/old.h"
#include "gc/remembered.h"
#include "gc/roots.h"
#include "settings.h"

/* No address: whoever follows it faults.  */
#define POISON ((int64_t)0xdeadf00ddeadf00c)

/* A smaller space is not worth the page faults of getting it back.  */
#define WORTH_RETURNING (64 * MIB)

struct nursery nursery = {.space.home = 96 * GIB};
char *nursery_next;
char *tiger_nursery_limit;
char *tiger_nursery_start;
uint64_t tiger_nursery_bytes;

/* What is left of a young object once it is copied.  */
struct husk {
  uintptr_t forward;  /* The address of the copy, plus FORWARDED.  */
  struct husk *below; /* Only in an object with pointers, which has room for it.  */
};
enum { FORWARDED = 1 };

/* The copies that are yet to be scanned form a stack, linked through their husks.  That takes no
   memory, and it lays lists and subtrees out together, as a queue would not.  */
struct copier {
  uintptr_t young_start;
  size_t young_bytes;
  char *free;
  struct husk *unscanned;
};

ALWAYS_INLINE void promote(void *state, void **slot) {
  struct copier *copier = state;
  struct husk *husk = *slot;
  if ((uintptr_t)husk - copier->young_start >= copier->young_bytes)
    return;
  if (husk->forward & FORWARDED) {
    *slot = (void *)(husk->forward - FORWARDED);
    return;
  }
  const struct tiger_layout *layout = object_layout(husk);
  size_t bytes = object_bytes(husk);
  char *copy = copier->free;
  copier->free = copy + bytes;
  *slot = copy;

  /* Reading past the end would stall on a neighbour's new forwarding address.  */
  *(const struct tiger_layout **)copy = layout;
  *(chunk *)(copy + TIGER_WORD) = *(chunk *)((char *)husk + TIGER_WORD);
  if (UNLIKELY(bytes >= LONG_RUN))
    copy_bytes(copy, husk, bytes);
  else
    for (size_t end = bytes; end > TIGER_WORD + sizeof(chunk); end -= sizeof(chunk))
      ((chunk *)(copy + end))[-1] = ((chunk *)((char *)husk + end))[-1];

  husk->forward = (uintptr_t)copy + FORWARDED;
  if (layout->pointer_count != 0 || layout->shape == TIGER_POINTER_ARRAY) {
    husk->below = copier->unscanned;
    copier->unscanned = husk;
  }
}

/* Promotes the young object in SLOT and all that it reaches.  */
static NEVER_INLINE void promote_all(void **slot) {
  struct copier copier = {(uintptr_t)nursery.space.start, nursery.space.bytes, old.free, NULL};
  promote(&copier, slot);
  while (copier.unscanned != NULL) {
    struct husk *husk = copier.unscanned;
    copier.unscanned = husk->below;
    object_each_slot((void *)(husk->forward - FORWARDED), promote, &copier);
  }
  old.free = copier.free;
}

ALWAYS_INLINE void visit_root(void *state, void **slot) {
  (void)state;
  if (is_young(*slot))
    promote_all(slot);
}

void nursery_collect(void) {
  if (remembered_has_overflowed())
    old_each_slot(visit_root, NULL);
  else
    remembered_each(visit_root, NULL);
  remembered_clear();
  for (void *array; (array = large_dequeue()) != NULL;)
    object_each_slot(array, visit_root, NULL);
  roots_each(visit_root, NULL);

  if (settings.stress)
    fill_words((int64_t *)nursery.first, POISON, (nursery_next - nursery.first) / TIGER_WORD);
  nursery.first = nursery_next;
}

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
