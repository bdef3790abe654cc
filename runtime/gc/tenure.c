/* tenure.c - pretenuring by survival.

   A program that is building something large keeps nearly all that it makes.  Then stretches
   alternate with single fillings of the nursery, which show whether that is still so.  A stretch is
   no longer than what has been kept so far, which bounds the cost of a wrong guess.  */
#include "gc/tenure.h"

#include "gc/nursery.h"
#include "gc/old.h"
#include "gc/stats.h"
#include "settings.h"

/* By then the top of a tree has been copied, which lays it out well.  */
#define LEAST_STREAK (3 * MIB)

enum {
  MOST_DEATHS = 8,            /* At most one part in this many may die in the nursery.  */
  NURSERIES_PER_STRETCH = 16, /* At most.  */
  STRESS_DELAY = 100,         /* Under stress, the collections before the first stretch, */
  STRESS_PERIOD = 7,          /* and from one to the next.  */
};

static size_t streak; /* The bytes made since much last died in the nursery.  */
static bool is_due;
static char *place_in_nursery; /* The true nursery_next during a stretch; otherwise null.  */

bool tenure_note_minor(size_t young, size_t survivors, bool may_begin) {
  streak = young - smaller(survivors, young) <= young / MOST_DEATHS ? streak + young : 0;
  is_due = may_begin && streak >= LEAST_STREAK;
  return is_due;
}

/* A stretch hides a missing root or barrier, so stress has only a few, of one object each.  */
static size_t take_due_bytes(size_t request, size_t most) {
  if (settings.stress)
    return stats.minor.count > STRESS_DELAY && stats.minor.count % STRESS_PERIOD == 0 ? request : 0;
  size_t longest = smaller(most, NURSERIES_PER_STRETCH * nursery.size);
  size_t bytes = is_due ? larger(smaller(streak, longest), request) : 0;
  is_due = false;
  return bytes;
}

void tenure_begin_if_due(size_t request, size_t most) {
  size_t bytes = take_due_bytes(request, most);
  if (bytes == 0 || !old_reserve(bytes + nursery.size))
    return;
  place_in_nursery = nursery_next;
  nursery.first = nursery_next = old.free;
  tiger_nursery_limit = old.free + bytes;
}

bool tenure_is_under_way(void) {
  return place_in_nursery != NULL;
}

size_t tenure_end(void) {
  size_t bytes = nursery_next - old.free;
  old.free = nursery_next;
  nursery.first = nursery_next = place_in_nursery;
  place_in_nursery = NULL;
  streak += bytes;
  stats.allocated += bytes;
  stats.born_old += bytes;
  return bytes;
}
