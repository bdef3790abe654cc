/* slots.c - the two jobs that treat a live range as one interval of the code: choosing what to
   spill where the code is crowded, and sharing slots.  */
#include "back/spill.h"

#include "runtime/abi.h"
#include "support/heap.h"

/* In a huge function, the size of the graph matters more than the best choice of spills.  */
enum { MOST_LIVE = 56, HUGE_TEMPS = 4000, MOST_LIVE_IF_HUGE = 18 };

struct interval {
  int first, last; /* Places in the code, from 1.  */
  int64_t weight;
};

struct intervals {
  struct interval *of; /* By temporary.  */
  int_vec by_start;
  int end;
};

static void extend(struct arena *arena, struct intervals *all, int temp, int64_t weight) {
  struct interval *interval = &all->of[temp];
  if (interval->first == 0 && temp >= FIRST_TEMP) {
    interval->first = all->end;
    VEC_PUSH(arena, all->by_start, temp);
  }
  interval->last = all->end;
  interval->weight += weight;
}

/* Without LIVENESS, an interval only runs from the first mention to the last.  */
static struct intervals measure(struct arena *arena, const struct assem_fn *fn,
                                const struct liveness *liveness) {
  struct intervals all = {NEW_ARRAY(arena, struct interval, fn->temps.count), {0}, 0};
  for (int n = 0; n < fn->blocks.count; n++) {
    const struct assem_block *block = &fn->blocks.at[n];
    all.end++;
    if (liveness != NULL)
      VEC_EACH(temp, liveness->in[n])
        extend(arena, &all, temp, 0);
    VEC_EACH(instr, block->instrs) {
      struct mentions mentions;
      instr_mentions(instr, &mentions);
      all.end++;
      VEC_EACH(mention, mentions)
        extend(arena, &all, *mention.temp, block->frequency);
    }
    if (liveness != NULL)
      VEC_EACH(successor, block->successors)
        VEC_EACH(temp, liveness->in[successor])
          extend(arena, &all, temp, 0);
  }
  return all;
}

static int new_slot(struct assem_fn *fn) {
  fn->frame_bytes += TIGER_WORD;
  return -fn->frame_bytes;
}

static void place_lasting_slots(struct assem_fn *fn, int_vec spilled) {
  int pointers = 0;
  VEC_EACH(temp, spilled)
    if (fn->temps.at[temp].kind == VALUE_POINTER) {
      fn->homes.at[temp].offset = new_slot(fn);
      pointers++;
    }
  if (pointers > 0 && fn->may_collect) {
    VEC_PUSH(fn->arena, fn->lasting_roots, (struct root_run){-fn->frame_bytes, pointers});
    release_lasting_slots(fn, VEC_LAST(fn->lasting_roots));
  }
  VEC_EACH(temp, spilled)
    if (fn->temps.at[temp].kind != VALUE_POINTER)
      fn->homes.at[temp].offset = new_slot(fn);
}

void spill_crowded(struct assem_fn *fn, struct story *story) {
  if (fn->temps.count - FIRST_TEMP <= MOST_LIVE)
    return;
  struct arena arena = {0};
  struct intervals all = measure(&arena, fn, NULL);
  int *ending_at = NEW_ARRAY(&arena, int, all.end + 1);
  heap by_worth = {0};
  int_vec spilled = {0};
  int live = 0, place = 0;
  VEC_EACH(temp, all.by_start) {
    struct interval interval = all.of[temp];
    while (place < interval.first)
      live -= ending_at[place++];
    live++;
    ending_at[interval.last]++;
    heap_push(&arena, &by_worth, interval.weight * 4096 / (interval.last - interval.first + 1),
              temp);
    while (live > (fn->temps.count > HUGE_TEMPS ? MOST_LIVE_IF_HUGE : MOST_LIVE)) {
      int victim = heap_pop(&by_worth).item;
      if (all.of[victim].last < place)
        continue;
      live--;
      ending_at[all.of[victim].last]--;
      fn->homes.at[victim].kind = HOME_LASTING_SLOT;
      VEC_PUSH(&arena, spilled, victim);
      story_add_step(story, (struct step){.kind = STEP_CROWDED, .temp = victim});
    }
  }
  place_lasting_slots(fn, spilled);
  if (spilled.count > 0)
    spill_load_and_store(fn);
  arena_free(&arena);
}

void assign_slots(struct liveness *liveness, struct assem_fn *fn) {
  struct intervals all = measure(liveness->arena, fn, liveness);
  heap by_end = {0};
  VEC_EACH(temp, all.by_start) {
    struct home *home = &fn->homes.at[temp];
    if (home->kind != HOME_SLOT)
      continue;
    bool one_is_free = by_end.count > 0 && by_end.at[0].key < all.of[temp].first;
    home->offset = one_is_free ? heap_pop(&by_end).item : new_slot(fn);
    heap_push(liveness->arena, &by_end, all.of[temp].last, home->offset);
  }
}
