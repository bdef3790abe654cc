/* heap.c - the collector's policy: when to collect what, and how large each space should be.  */
#include "gc/heap.h"

#include "bytes.h"
#include "entry.h"
#include "fail.h"
#include "gc/birthplace.h"
#include "gc/major.h"
#include "gc/minor.h"
#include "gc/old.h"
#include "gc/remembered.h"
#include "gc/stats.h"
#include "gc/tenure.h"
#include "gc/verify.h"
#include "messages.h"
#include "settings.h"

/* The nursery starts within the second-level cache, and grows while much of it survives: to the
   second size in any program, and to the third beside a heap twice as large.  */
#define USUAL_NURSERY (512 * KIB)
#define GROWN_NURSERY (4 * MIB)
#define LARGEST_NURSERY (32 * MIB)

#define LEAST_ALLOWANCE (4 * MIB) /* Of growth from one major collection to the next.  */
#define MOST_CREDIT (128 * MIB)
#define FREED_BLOCKS_KEPT (32 * MIB)

enum {
  GROW_SURVIVAL = 16,    /* The nursery doubles if more than one part in this many survives, */
  SHRINK_SURVIVAL = 128, /* and halves if on average less than one in this many does.  */
  SURVIVAL_MEMORY = 8,   /* The collections that count for most in that average.  */
  ROOM_TO_GROW = 3,      /* It grows only if the old generation can take this many of it.  */
  LARGE_PER_NURSERY = 4, /* With room for this many large objects, it has had a fair trial.  */
  IDLE_TURNOVER = 256, /* A heap that does not grow is collected after this many times its size.  */
  GROWING_DEATHS = 8,  /* A heap only grows if at most one part in this many is found dead.  */
  CREDIT_PER_BYTE = 6, /* Then it has this much credit for each live byte, */
  LIMIT_PER_CREDIT = 8, /* up to this part of its limit, which the stack may have to share.  */
  TOLERATED_DEATHS = 8, /* Nothing slides while at most one part in this many is dead.  */
  STRESS_LAZINESS = 5,  /* Under stress, one major collection in this many slides nothing.  */
  TRACE_COST = 64,      /* Tracing a byte, against filling one that is out of the cache.  */
};

static size_t nursery_for_survival = USUAL_NURSERY;
static size_t average_survivors;
static size_t major_threshold = LEAST_ALLOWANCE; /* For old and large objects together.  */
static size_t large_after_major, allocated_after_major;
static size_t young_large; /* The largest large object now in the nursery, in bytes; or 0.  */

static bool is_growing = true; /* The last major collection, if any, found little to free.  */
static size_t credit;          /* What may yet be kept without bringing the next one nearer.  */

static size_t tenured_bytes(void) {
  return old_used() + large.bytes;
}

/* Under stress, tells whether a pass over the whole heap is due.  Each collection earns INCOME
   bytes of such work, which keeps a program with much live data from taking quadratic time.  */
static bool can_afford(size_t *savings, size_t income, size_t overhead) {
  size_t cost = overhead + old_used() + large.pointer_bytes;
  *savings += income;
  if (*savings < cost)
    return false;
  *savings -= cost;
  return true;
}

static bool is_major_due(size_t large_request) {
  static size_t stress_savings = 4 * MIB;
  if (settings.stress && can_afford(&stress_savings, 256, 8 * KIB))
    return true;
  size_t turnover = stats.allocated - allocated_after_major;
  return tenured_bytes() + large_request > major_threshold ||
         turnover / IDLE_TURNOVER > larger(tenured_bytes() + roots_stack_bytes(), LEAST_ALLOWANCE);
}

/* The most that a major collection would have to read.  */
static size_t traced_bytes(void) {
  return old_used() + large.pointer_bytes + roots_stack_bytes() +
         (large.count + tiger_program.static_count) * TIGER_WORD * TIGER_WORD;
}

/* Where there is little to trace, collecting before each large allocation costs next to nothing,
   and hands the program the block that it has just finished with.  */
static bool is_major_cheap(void) {
  return large.bytes - large_after_major > traced_bytes() * TRACE_COST;
}

static void verify_if_asked(void) {
  static size_t stress_savings = 16 * MIB;
  if (settings.verify && (!settings.stress || can_afford(&stress_savings, 4 * KIB, 0)))
    verify_heap();
}

static void adapt_to_survival(size_t young, size_t survivors) {
  average_survivors += survivors / SURVIVAL_MEMORY - average_survivors / SURVIVAL_MEMORY;
  size_t most = larger(GROWN_NURSERY, smaller(old_used() / 2, LARGEST_NURSERY));
  bool can_grow = 2 * nursery_for_survival <= most;
  /* Where old objects die too, a larger nursery is tried first: it may give them the time.  */
  if (tenure_note_minor(young, survivors, young_large == 0 && (is_growing || !can_grow))) {
    if (is_growing)
      nursery_for_survival = USUAL_NURSERY; /* Enough for a sample.  */
  } else if (survivors > nursery.size / GROW_SURVIVAL && can_grow) {
    nursery_for_survival *= 2;
  } else if (average_survivors < nursery.size / SHRINK_SURVIVAL) {
    nursery_for_survival = larger(nursery_for_survival / 2, USUAL_NURSERY);
  }
}

/* Every minor collection scans all the roots, so the nursery keeps in proportion to them.  */
static size_t wanted_nursery(void) {
  size_t roots = roots_stack_bytes() + tiger_program.static_count * TIGER_WORD;
  size_t least = larger(nursery_for_survival, larger(roots, smaller(4 * roots, GROWN_NURSERY)));
  if (nursery.size >= 2 * least)
    return round_up(nursery.size / 2, PAGE);
  if (nursery.size >= least)
    return nursery.size;
  return least > LARGEST_NURSERY ? round_up(least + least / 4, HUGE_PAGE)
                                 : (size_t)2 << (63 - __builtin_clzl(least - 1));
}

/* While the program keeps most of what it makes, a major collection would likely be in vain.  */
static void spend_credit(size_t kept) {
  size_t spent = smaller(kept, credit);
  credit -= spent;
  major_threshold += spent;
}

static void empty_nursery(void) {
  size_t young = nursery_next - nursery.first, before = old_used();
  minor_collect();
  size_t survivors = old_used() - before, former_size = nursery_for_survival;
  if (young + young_large > nursery.size / 2)
    adapt_to_survival(young, survivors);
  /* Where only a few objects fit, a larger nursery may yet give them the time to die.  */
  bool is_cramped = young < LARGE_PER_NURSERY * young_large && nursery_for_survival > former_size;
  if (young_large != 0)
    birthplace_note_minor(survivors > young / 2 && !is_cramped);
  if (survivors > young / 2)
    spend_credit(survivors);
  stats.allocated += young;
  stats.promoted += survivors;
}

static void collect_minor(void) {
  int64_t start = stats_clock();
  if (tenure_is_under_way())
    spend_credit(tenure_end());
  else
    empty_nursery();
  young_large = 0;
  stats_count(&stats.minor, start);
  verify_if_asked();
}

static size_t tolerated_garbage(void) {
  if (settings.stress)
    return stats.major.count % STRESS_LAZINESS == STRESS_LAZINESS - 1 ? SIZE_MAX : 0;
  return old_used() / TOLERATED_DEATHS;
}

static void collect_major(bool is_thorough) {
  int64_t start = stats_clock();
  struct large before = large;
  size_t tenured_before = tenured_bytes();
  size_t live = major_collect(is_thorough ? 0 : tolerated_garbage()) + large.bytes;
  is_growing = tenured_before - live <= tenured_before / GROWING_DEATHS;
  birthplace_note_major(before.count - large.count, before.bytes - large.bytes, traced_bytes());
  size_t allowance = larger(tenured_bytes() + roots_stack_bytes(), LEAST_ALLOWANCE);
  size_t most_credit = smaller(MOST_CREDIT, settings.heap_limit / LIMIT_PER_CREDIT);
  credit = is_growing ? smaller(CREDIT_PER_BYTE * live, most_credit) : 0;
  major_threshold = tenured_bytes() + allowance;
  large_after_major = large.bytes;
  allocated_after_major = stats.allocated;
  large_trim(settings.stress ? 0 : larger(allowance, FREED_BLOCKS_KEPT));
  size_t room = allowance + ROOM_TO_GROW * nursery.size;
  if (old.space.bytes - old_used() > 2 * room) {
    old_trim(room);
    remembered_release();
  }
  if (settings.stress)
    old_move();
  stats_count(&stats.major, start);
  if (settings.verify)
    verify_heap();
}

/* Gives back all memory that holds no live object.  */
static void squeeze(void) {
  collect_major(true);
  large_trim(0);
  remembered_release();
  nursery_release();
  old_trim(0);
}

/* The old generation always has room for the whole nursery, so a minor collection cannot fail.  */
static bool try_nursery(size_t size, size_t old_room) {
  return old_reserve(old_room) && nursery_resize(size);
}

/* Shares out what memory is left, to a nursery of at least LEAST bytes.  */
static bool try_smaller_nurseries(size_t least) {
  for (size_t size = nursery.size; size > least; size = size / 2 & -PAGE) {
    if (nursery_resize(size) && old_reserve(ROOM_TO_GROW * size))
      return true;
    nursery_release();
  }
  return nursery_resize(least) && old_reserve(least);
}

/* Hands the empty nursery back to the program, with room for REQUEST bytes.  */
static bool reopen_nursery(size_t request) {
  /* With a nursery far smaller than the heap, a full heap would crawl instead of failing.  */
  size_t least = larger(request + OVERRUN, smaller(old_used() / 64, USUAL_NURSERY));
  least = round_up(least, PAGE);
  size_t size = larger(nursery.size, least), wanted = larger(wanted_nursery(), least);
  if (!(wanted > size && try_nursery(wanted, ROOM_TO_GROW * wanted))) {
    size = smaller(size, wanted);
    if (!try_nursery(size, size)) {
      squeeze();
      if (!try_smaller_nurseries(least))
        return false;
    }
  }
  nursery_open(request);
  return true;
}

static void *allocate_young(size_t bytes) {
  collect_minor();
  if (is_major_due(0))
    collect_major(false);
  if (!reopen_nursery(bytes))
    return NULL;
  tenure_begin_if_due(bytes, major_threshold + credit - tenured_bytes());
  return nursery_take(bytes);
}

/* Empties the nursery, and opens it with room for a large object of BYTES and the small ones that
   come with it.  If memory is short, a block is the thriftier place, and this does not open it. */
static bool reopen_nursery_for_large(size_t bytes) {
  collect_minor();
  if (is_major_due(0))
    collect_major(false);
  size_t size = larger(wanted_nursery(), round_up(bytes + bytes / 4, PAGE));
  if (size > nursery.size)
    large_trim(0); /* The nursery takes the place of the freed blocks.  */
  if (!try_nursery(size, size))
    return false;
  nursery_open(bytes);
  return true;
}

static struct allocation allocate_block(size_t bytes) {
  struct allocation made = {0};
  bool is_due = is_major_due(bytes) || is_major_cheap();
  if (!is_due && !settings.stress && (made = large_allocate(bytes)).object != NULL)
    return made;

  collect_minor();
  if (is_due)
    collect_major(false);
  if (!reopen_nursery(0))
    return made;
  if ((made = large_allocate(bytes)).object != NULL)
    return made;

  squeeze();
  made = large_allocate(bytes);
  large_trim(0);
  if (made.object == NULL || !try_smaller_nurseries(PAGE))
    return (struct allocation){0};
  nursery_open(0);
  return made;
}

static struct allocation allocate_large(size_t bytes) {
  if (birthplace_is_nursery(bytes)) {
    if (nursery_next + bytes <= tiger_nursery_limit || reopen_nursery_for_large(bytes)) {
      young_large = larger(young_large, bytes);
      return (struct allocation){.object = nursery_take(bytes)};
    }
    birthplace_retreat();
    if (!reopen_nursery(0))
      return (struct allocation){0};
  }
  struct allocation made = allocate_block(bytes);
  if (made.object != NULL)
    stats.allocated += bytes;
  return made;
}

struct allocation heap_allocate(size_t bytes, const void *kept[ROOTS_KEPT]) {
  for (size_t i = 0; i < ROOTS_KEPT; i++)
    roots_kept[i] = (void *)kept[i];
  struct allocation made = {0};
  if (bytes < HEAP_LARGE)
    made.object = allocate_young(bytes);
  else
    made = allocate_large(bytes);
  for (size_t i = 0; i < ROOTS_KEPT; i++) {
    kept[i] = roots_kept[i];
    roots_kept[i] = NULL;
  }
  return made;
}

static _Noreturn void fail_exhausted(void) {
  fail(NOWHERE, TIGER_MESSAGE_MEMORY " with %ld bytes in use (TIGER_HEAP_LIMIT is %ld bytes)",
       tenured_bytes(), settings.heap_limit);
}

void heap_allocate_record(void) {
  size_t bytes = roots_prepare()->request;
  nursery_next -= bytes;
  if (allocate_young(bytes) == NULL)
    fail_exhausted();
}

void heap_start(void) {
  nursery.size = USUAL_NURSERY;
  if (!try_smaller_nurseries(PAGE))
    fail_exhausted();
  nursery_open(0);
}
