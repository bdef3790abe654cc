/* minor.c - copies what is live in the nursery to the old generation.  */
#include "gc/minor.h"

#include "bytes.h"
#include "gc/gap.h"
#include "gc/large.h"
#include "gc/nursery.h"
#include "gc/old.h"
#include "gc/remembered.h"
#include "gc/roots.h"
#include "settings.h"

/* No address: whoever follows it faults.  */
#define POISON ((int64_t)0xdeadf00ddeadf00c)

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

/* Reading past the end would stall on a neighbour's new forwarding address.  */
ALWAYS_INLINE void copy_short(char *copy, const void *object, size_t bytes) {
  const char *from = object;
  *(const struct tiger_layout **)copy = object_layout(object);
  *(chunk *)(copy + TIGER_WORD) = *(const chunk *)(from + TIGER_WORD);
  for (size_t end = bytes; end > TIGER_WORD + sizeof(chunk); end -= sizeof(chunk))
    ((chunk *)(copy + end))[-1] = ((const chunk *)(from + end))[-1];
}

/* Gives the copy, which is at PLACE or just after.  */
ALWAYS_INLINE char *copy_long(char *place, const void *object, size_t bytes) {
  size_t padding = wants_alignment(object) ? padding_at(place) : 0;
  gap_make(place, padding);
  copy_bytes(place + padding, object, bytes);
  return place + padding;
}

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
  if (UNLIKELY(bytes >= array_bytes(LEAST_ALIGNED_LENGTH)))
    copy = copy_long(copy, husk, bytes);
  else
    copy_short(copy, husk, bytes);
  copier->free = copy + bytes;
  *slot = copy;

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

void minor_collect(void) {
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
