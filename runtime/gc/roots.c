/* roots.c - the table of frame maps.  */
#include "gc/roots.h"

#include "fail.h"
#include "messages.h"

char *roots_stack_base;
char *roots_stack_pointer;
void *roots_registers[ROOTS_REGISTER_COUNT];
void *roots_kept[ROOTS_KEPT];
struct frame_table roots_frames;

static void build_table(void) {
  size_t size = PAGE / sizeof *roots_frames.entries;
  while (size < 4 * (size_t)tiger_program.frame_map_count)
    size *= 2;
  roots_frames.mask = size - 1;
  roots_frames.entries = (void *)system_map(0, size * sizeof *roots_frames.entries, 0);
  if (roots_frames.entries == NULL)
    fail(NOWHERE, TIGER_MESSAGE_MEMORY);
  const struct tiger_frame_map *map = tiger_program.frame_maps;
  for (int64_t i = 0; i < tiger_program.frame_map_count; i++) {
    *frame_table_find(roots_frames, map->return_address) = map;
    map = (const struct tiger_frame_map *)&map->runs[map->run_count];
  }
}

const struct tiger_frame_map *roots_prepare(void) {
  /* A tail call from the main program to the library leaves no frame at all.  */
  static const struct tiger_frame_map no_frame;
  if (roots_frames.entries == NULL)
    build_table();
  if (roots_stack_bytes() == TIGER_WORD)
    return &no_frame;
  return frame_map_at(roots_frames, *(uintptr_t *)roots_stack_pointer);
}

void roots_fail_unmapped(uintptr_t return_address) {
  fail(NOWHERE, "internal error: no frame map for return address 0x%lx", return_address);
}
