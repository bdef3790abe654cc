/* major.c - marks what is live, then slides the old generation together.

   Marking sets a bit for every word of a live object.  An object's new address is then the number
   of bits set before its own, which a running total for each 64 words makes quick to find.  So one
   pass both moves the objects and mends their pointers, and their order is kept.  */
#include "gc/major.h"

#include "bytes.h"
#include "gc/gap.h"
#include "gc/marks.h"
#include "gc/old.h"
#include "gc/roots.h"
#include "gc/stats.h"
#include "settings.h"

#define CACHED_HEAP (16 * MIB) /* A heap of this size is likely to be in some cache.  */

enum { MARK_STACK_SIZE = 16 << 10, RING_SIZE = 32, ROOT_BATCH = 256 };

static struct group *groups;
static size_t group_count;

static void *mark_stack[MARK_STACK_SIZE];
static size_t deferred_count;
static size_t first_deferred; /* No earlier group has any.  */

static uint64_t bit_of(size_t word) {
  return (uint64_t)1 << word % GROUP_WORDS;
}

/* Marking.  */

struct marker {
  uintptr_t old_start;
  size_t old_bytes;
  struct group *groups;
  void **top;
};

static NEVER_INLINE void defer(size_t word) {
  groups[word / GROUP_WORDS].deferred |= bit_of(word);
  first_deferred = smaller(first_deferred, word / GROUP_WORDS);
  deferred_count++;
}

static void *take_deferred(void) {
  while (groups[first_deferred].deferred == 0)
    first_deferred++;
  uint64_t *set = &groups[first_deferred].deferred;
  size_t word = first_deferred * GROUP_WORDS + __builtin_ctzl(*set);
  *set &= *set - 1;
  deferred_count--;
  return old.space.start + word * TIGER_WORD;
}

static NEVER_INLINE void mark_large(void *object) {
  struct large_block *block = large_block_of(object);
  if (!block->is_marked) {
    block->is_marked = true;
    large_queue(object);
  }
}

/* Sets only the first bit of the object, which need not be in the cache until it is scanned.  */
ALWAYS_INLINE void mark(void *state, void **slot) {
  struct marker *marker = state;
  void *object = *slot;
  size_t offset = (uintptr_t)object - marker->old_start;
  if (offset >= marker->old_bytes) {
    if (UNLIKELY(!is_outside_heap(object)))
      mark_large(object);
    return;
  }
  size_t word = offset / TIGER_WORD;
  uint64_t *live = &marker->groups[word / GROUP_WORDS].live;
  if (*live & bit_of(word))
    return;
  *live |= bit_of(word);
  if (LIKELY(marker->top != mark_stack + MARK_STACK_SIZE))
    *marker->top++ = object;
  else
    defer(word);
}

ALWAYS_INLINE void scan(struct marker *marker, void *object) {
  size_t word = ((uintptr_t)object - marker->old_start) / TIGER_WORD;
  struct group *group = &marker->groups[word / GROUP_WORDS];
  size_t end = word % GROUP_WORDS + object_bytes(object) / TIGER_WORD;
  uint64_t bits = -bit_of(word);
  for (; UNLIKELY(end >= GROUP_WORDS); end -= GROUP_WORDS, bits = UINT64_MAX)
    group++->live |= bits;
  group->live |= bits & (bit_of(end) - 1);
  object_each_slot(object, mark, marker);
}

ALWAYS_INLINE bool has_work(const struct marker *marker) {
  return LIKELY(marker->top != mark_stack) || deferred_count != 0;
}

ALWAYS_INLINE char *take_work(struct marker *marker) {
  return LIKELY(marker->top != mark_stack) ? *--marker->top : take_deferred();
}

/* Each object waits its turn in a ring, on its way into the cache.  A lone one, as in a list, has
   nothing to wait for.  */
ALWAYS_INLINE void scan_through_ring(struct marker *marker) {
  char *ring[RING_SIZE];
  for (size_t in = 0, out = 0;; out++) {
    while (in == out && marker->top == mark_stack + 1 && deferred_count == 0)
      scan(marker, *--marker->top);
    for (; in - out != RING_SIZE && has_work(marker); in++) {
      char *object = ring[in % RING_SIZE] = take_work(marker);
      __builtin_prefetch(object);
      __builtin_prefetch(object + CACHE_LINE / 2 - TIGER_WORD);
    }
    if (in == out)
      return;
    scan(marker, ring[out % RING_SIZE]);
  }
}

/* Scans the objects below TOP and the old ones that they reach.  Large ones are only queued.  */
static NEVER_INLINE void scan_all(void **top) {
  struct marker marker = {(uintptr_t)old.space.start, old_used(), groups, top};
  if (marker.old_bytes > CACHED_HEAP || (settings.stress && stats.major.count % 2 != 0))
    scan_through_ring(&marker);
  while (has_work(&marker))
    scan(&marker, take_work(&marker));
}

/* Roots are scanned in batches, which keep the ring full.  */
ALWAYS_INLINE void mark_root(void *state, void **slot) {
  struct marker *marker = state;
  mark(marker, slot);
  if (marker->top == mark_stack + ROOT_BATCH) {
    scan_all(marker->top);
    marker->top = mark_stack;
  }
}

static void mark_heap(void) {
  groups = (struct group *)old.free;
  group_count = groups_for(old_used());
  fill_words((int64_t *)groups, 0, marks_bytes(old_used()) / TIGER_WORD);
  first_deferred = group_count;
  struct marker marker = {(uintptr_t)old.space.start, old_used(), groups, mark_stack};
  roots_each(mark_root, &marker);
  for (;;) {
    scan_all(marker.top);
    marker.top = mark_stack;
    void *object = large_dequeue();
    if (object == NULL)
      return;
    object_each_slot(object, mark_root, &marker);
  }
}

/* Compaction.  */

/* Baseline x86-64 has no instruction for this.  */
ALWAYS_INLINE size_t count_bits(uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/* Gives the live bytes.  */
static size_t total_groups(void) {
  size_t words = 0;
  for (size_t i = 0; i < group_count; i++) {
    groups[i].live_before = words;
    words += count_bits(groups[i].live);
  }
  return words * TIGER_WORD;
}

/* The first word from FROM on that is live, or dead if FLIP is all ones.  There must be one.  */
ALWAYS_INLINE char *find_word(const char *from, uint64_t flip) {
  size_t word = (from - old.space.start) / TIGER_WORD;
  size_t i = word / GROUP_WORDS;
  uint64_t bits = (groups[i].live ^ flip) & -bit_of(word);
  while (bits == 0)
    bits = groups[++i].live ^ flip;
  return old.space.start + (i * GROUP_WORDS + __builtin_ctzl(bits)) * TIGER_WORD;
}

/* Makes live gaps of the last COUNT dead words before GROUP.  */
static void spare_words(size_t group, size_t count) {
  for (; count != 0; count--) {
    while (groups[group - 1].live == UINT64_MAX)
      group--;
    size_t word = group * GROUP_WORDS - 1 - __builtin_clzl(~groups[group - 1].live);
    groups[group - 1].live |= bit_of(word);
    gap_make(old.space.start + word * TIGER_WORD, TIGER_WORD);
  }
}

/* An aligned array covers a whole group.  So it stays aligned if each group that is all live moves
   by whole cache lines, which it does once a few dead words before it are spared.  */
static void keep_alignment(void) {
  _Static_assert(LEAST_ALIGNED_LENGTH >= 2 * GROUP_WORDS, "an aligned array covers a group");
  size_t spared = 0;
  for (size_t i = 0; i < group_count; i++)
    if (groups[i].live == UINT64_MAX) {
      size_t dead = i * GROUP_WORDS - groups[i].live_before - spared;
      size_t odd = dead % (CACHE_LINE / TIGER_WORD);
      spare_words(i, odd);
      spared += odd;
    }
}

struct slider {
  char *old_start;
  const struct group *groups;
  uintptr_t moving_start; /* Objects before the first gap stay where they are.  */
  size_t moving_bytes;
};

ALWAYS_INLINE void mend(void *state, void **slot) {
  const struct slider *slider = state;
  if ((uintptr_t)*slot - slider->moving_start >= slider->moving_bytes)
    return;
  size_t word = (size_t)((char *)*slot - slider->old_start) / TIGER_WORD;
  const struct group *group = &slider->groups[word / GROUP_WORDS];
  size_t before = group->live_before + count_bits(group->live & (bit_of(word) - 1));
  *slot = slider->old_start + before * TIGER_WORD;
}

/* Copies downwards, and not a byte too many.  */
ALWAYS_INLINE void slide(char *to, const char *from, size_t bytes) {
  size_t i = 0;
  for (; i + sizeof(chunk) <= bytes; i += sizeof(chunk))
    *(chunk *)(to + i) = *(const chunk *)(from + i);
  if (i != bytes)
    *(int64_t *)(to + i) = *(const int64_t *)(from + i);
}

static void compact(size_t live_bytes) {
  char *start = old.space.start;
  char *first_gap = find_word(start, UINT64_MAX);
  struct slider slider = {start, groups, (uintptr_t)first_gap, old.free - first_gap};
  roots_each(mend, &slider);
  for (struct large_block *block = large.blocks; block != NULL; block = block->next)
    object_each_slot(block->object, mend, &slider);

  old.free = start + live_bytes;
  for (char *to = start, *from = start; to != old.free;) {
    char *run = find_word(from, 0);
    char *run_end = find_word(run, UINT64_MAX);
    for (from = run; from != run_end; from += object_bytes(from))
      object_each_slot(from, mend, &slider);
    if (to != run)
      slide(to, run, run_end - run);
    to += run_end - run;
  }
}

/* Dead objects that stay must lose their pointers: old_each_slot would read them.  */
static void blank_dead(size_t dead_bytes) {
  /* A live word after the last object ends the last search.  */
  groups[group_count - 1].live |= bit_of(old_used() / TIGER_WORD);
  for (char *end = old.space.start; dead_bytes != 0;) {
    char *start = find_word(end, UINT64_MAX);
    end = find_word(start, 0);
    gap_make(start, end - start);
    dead_bytes -= end - start;
  }
}

size_t major_collect(size_t tolerated) {
  mark_heap();
  large_sweep();
  size_t live_bytes = total_groups();
  if (old_used() - live_bytes <= tolerated) {
    blank_dead(old_used() - live_bytes);
  } else {
    keep_alignment();
    compact(total_groups());
  }
  return live_bytes;
}
