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
  struct frame_entry {
    uint32_t return_address;
    uint32_t frame_bytes; /* Repeated here, to find the next frame one load sooner.  */
    const struct tiger_frame_map *map;
  } * entries;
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
ALWAYS_INLINE struct frame_entry *frame_table_find(struct frame_table table,
                                                   uintptr_t return_address) {
  size_t i = (return_address * UINT64_C(0x9e3779b9) >> 12) & table.mask;
  while (UNLIKELY(table.entries[i].return_address != return_address) &&
         table.entries[i].map != NULL)
    i = (i + 1) & table.mask;
  return &table.entries[i];
}

ALWAYS_INLINE void roots_each_in_stack(slot_visitor *visit, void *state) {
  const struct frame_table table = roots_frames;
  const char *last = roots_stack_base - TIGER_WORD; /* The return address of the main program.  */
  for (char *frame = roots_stack_pointer; frame != last;) {
    uintptr_t return_address = *(uintptr_t *)frame;
    const struct frame_entry *entry = frame_table_find(table, return_address);
    const struct tiger_frame_map *map = entry->map;
    if (UNLIKELY(map == NULL))
      roots_fail_unmapped(return_address);
    frame += TIGER_WORD;
    for (size_t i = 0; i < map->run_count; i++)
      for (size_t k = 0; k < map->runs[i].count; k++)
        visit(state, (void **)(frame + map->runs[i].offset) + k);
    frame += entry->frame_bytes;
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
