/* large.c - allocation and reuse of large objects.  */
#include "gc/large.h"

#include "bytes.h"
#include "gc/gap.h"
#include "gc/nursery.h"
#include "gc/stats.h"

/* With this much in blocks, a huge page that is partly used wastes little.  */
#define WORTH_HUGE_PAGES (8 * MIB)
#define LARGEST_SLAB (16 * MIB)

enum { MOST_BLOCKS_TRIED = 32 };

_Static_assert(offsetof(struct large_block, object) + TIGER_ELEMENTS_OFFSET == CACHE_LINE,
               "the elements of an array in a block are aligned");

struct large large;
static struct large_block *freed; /* The latest first: it is the likeliest to be in the cache.  */
static struct large_block *queued;
static struct space slab; /* What is left of the latest.  */

/* Sixteen sizes to each doubling, so that a string that grows fits its old blocks for a while.  */
static size_t size_class(size_t bytes) {
  size_t power = (size_t)1 << (63 - __builtin_clzl(bytes));
  return round_up(bytes, power / 16);
}

static struct large_block *reuse_block(size_t bytes) {
  struct large_block **link = &freed;
  for (int i = 0; *link != NULL && i < MOST_BLOCKS_TRIED; i++, link = &(*link)->next) {
    struct large_block *block = *link;
    if (block->space.bytes >= bytes && block->space.bytes <= bytes + bytes / 2) {
      *link = block->next;
      stats.large_reused++;
      return block;
    }
  }
  return NULL;
}

/* Blocks that are mapped one by one get few huge pages or none, so they are cut from a slab of
   whole ones.  Tells whether that has BYTES.  */
static bool fill_slab(size_t bytes) {
  if (slab.bytes >= bytes)
    return true;
  space_resize(&slab, 0);
  size_t size = larger(bytes, smaller(large.bytes / 2, LARGEST_SLAB));
  return large.bytes + bytes >= WORTH_HUGE_PAGES && space_resize(&slab, round_up(size, HUGE_PAGE));
}

static struct large_block *map_block(size_t bytes) {
  struct space space = {0};
  if (fill_slab(size_class(bytes)))
    space = space_cut(&slab, size_class(bytes));
  else if (!space_resize(&space, size_class(bytes)))
    return NULL;
  struct large_block *block = (struct large_block *)space.start;
  block->space = space;
  stats.large_mapped++;
  return block;
}

struct allocation large_allocate(size_t bytes) {
  size_t needed = sizeof(struct large_block) + bytes + OVERRUN;
  struct large_block *block = reuse_block(needed);
  bool is_zeroed = block == NULL;
  if (block == NULL && (block = map_block(needed)) == NULL)
    return (struct allocation){0};
  block->next = large.blocks;
  large.blocks = block;
  large.count++;
  large.bytes += block->space.bytes;
  struct tiger_string *object = (struct tiger_string *)block->object;
  object->layout = &tiger_string_layout;
  object->length = (int64_t)bytes - TIGER_ELEMENTS_OFFSET;
  return (struct allocation){object, .is_block = true, .is_zeroed = is_zeroed};
}

void large_note_pointers(struct tiger_array *array) {
  large.pointer_bytes += large_block_of(array)->space.bytes;
  if (is_young((void *)array->elements[0]))
    large_queue(array); /* In place of a barrier for each element.  */
}

void large_queue(void *array) {
  large_block_of(array)->next_queued = queued;
  queued = large_block_of(array);
}

void *large_dequeue(void) {
  struct large_block *block = queued;
  if (block == NULL)
    return NULL;
  queued = block->next_queued;
  return block->object;
}

void large_sweep(void) {
  struct large_block *block = large.blocks, *earlier_freed = freed;
  struct large_block **last_live = &large.blocks, **last_freed = &freed;
  for (large = (struct large){0}; block != NULL; block = block->next) {
    if (block->is_marked) {
      block->is_marked = false;
      large.count++;
      large.bytes += block->space.bytes;
      if (object_layout(block->object)->shape == TIGER_POINTER_ARRAY)
        large.pointer_bytes += block->space.bytes;
      *last_live = block;
      last_live = &block->next;
    } else {
      *last_freed = block;
      last_freed = &block->next;
    }
  }
  *last_live = NULL;
  *last_freed = earlier_freed;
}

void large_trim(size_t bytes) {
  for (struct large_block **link = &freed; *link != NULL;) {
    struct large_block *block = *link;
    struct space space = block->space;
    if (space.bytes <= bytes) {
      bytes -= space.bytes;
      link = &block->next;
    } else {
      *link = block->next;
      space_resize(&space, 0);
    }
  }
  if (slab.bytes > bytes)
    space_resize(&slab, 0);
}
