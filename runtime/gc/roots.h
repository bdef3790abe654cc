/* roots.h - the pointers from which the program can reach the heap.  */
#ifndef TIGER_GC_ROOTS_H
#define TIGER_GC_ROOTS_H

#include "object.h"

enum { ROOTS_REGISTER_COUNT = 16, ROOTS_KEPT = 2 };

/* Set by entry.S.  */
extern char *roots_stack_base;
extern char *roots_stack_pointer; /* At the return address into the innermost compiled frame.  */
extern void *roots_registers[ROOTS_REGISTER_COUNT];

/* The pointer arguments of the library function that is allocating.  */
extern void *roots_kept[ROOTS_KEPT];

/* Frame maps by return address: open addressing, at most a quarter full.  */
struct frame_table {
  const struct tiger_frame_map **entries;
  size_t mask;
};
extern struct frame_table roots_frames;

/* Builds the table if this is the first collection.  Gives the map of the innermost frame.  */
const struct tiger_frame_map *roots_prepare(void);
_Noreturn void roots_fail_unmapped(uintptr_t return_address);

static inline size_t roots_stack_bytes(void) {
  return roots_stack_base - roots_stack_pointer;
}

/* The entry for RETURN_ADDRESS, or the empty one where it belongs.  */
ALWAYS_INLINE const struct tiger_frame_map **frame_table_find(struct frame_table table,
                                                              uintptr_t return_address) {
  size_t i = (return_address * UINT64_C(0x9e3779b9) >> 24) & table.mask;
  while (table.entries[i] != NULL && UNLIKELY(table.entries[i]->return_address != return_address))
    i = (i + 1) & table.mask;
  return &table.entries[i];
}

ALWAYS_INLINE const struct tiger_frame_map *frame_map_at(struct frame_table table,
                                                         uintptr_t return_address) {
  const struct tiger_frame_map *map = *frame_table_find(table, return_address);
  if (UNLIKELY(map == NULL))
    roots_fail_unmapped(return_address);
  return map;
}

ALWAYS_INLINE void roots_each_in_stack(slot_visitor *visit, void *state) {
  const struct frame_table table = roots_frames;
  const char *last = roots_stack_base - TIGER_WORD; /* The return address of the main program.  */
  for (char *frame = roots_stack_pointer; frame != last;) {
    /* Recursion repeats one call, and then the next frame need not wait for a look-up.  */
    const uintptr_t return_address = *(uintptr_t *)frame;
    const struct tiger_frame_map *map = frame_map_at(table, return_address);
    const struct tiger_root_run *runs_end = map->runs + map->run_count;
    const size_t stride = TIGER_WORD + map->frame_bytes;
    do {
      for (const struct tiger_root_run *run = map->runs; run != runs_end; run++) {
        void **slots = (void **)(frame + TIGER_WORD + run->offset);
        for (size_t i = 0; i < run->count; i++)
          visit(state, &slots[i]);
      }
      frame += stride;
      __builtin_prefetch(frame + KIB);
    } while (*(uintptr_t *)frame == return_address);
  }
}

ALWAYS_INLINE void roots_each(slot_visitor *visit, void *state) {
  for (uint32_t set = roots_prepare()->registers; set != 0; set &= set - 1)
    visit(state, &roots_registers[__builtin_ctz(set)]);
  for (size_t i = 0; i < ROOTS_KEPT; i++)
    visit(state, &roots_kept[i]);
  for (int64_t i = 0; i < tiger_program.static_count; i++)
    visit(state, &tiger_program.statics[i]);
  roots_each_in_stack(visit, state);
}

#endif
