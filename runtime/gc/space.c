/* space.c - maps, resizes and unmaps the heap's memory.  */
#include "gc/space.h"

#include "settings.h"
#include "stack.h"

size_t space_mapped, space_peak_mapped;

bool space_resize(struct space *space, size_t bytes) {
  bytes = round_up(bytes, PAGE);
  if (bytes == space->bytes)
    return true;
  size_t total = space_mapped - space->bytes + bytes;
  if (total > settings.heap_limit || !stack_share(total))
    return false;

  long result;
  if (space->bytes == 0)
    result = (long)system_map(space->home, bytes, 0);
  else if (bytes == 0)
    result = system_call(SYS_MUNMAP, (uintptr_t)space->start, space->bytes, 0, 0);
  else
    result = system_call(SYS_MREMAP, (uintptr_t)space->start, space->bytes, bytes, MREMAP_MAYMOVE);
  if (result < 0 || (result == 0 && bytes != 0)) {
    stack_share(space_mapped);
    return false;
  }

  if (space->bytes < HUGE_PAGE && bytes >= HUGE_PAGE && !settings.stress)
    system_prefer_huge_pages((char *)result, bytes);
  space->start = (char *)result;
  space->bytes = bytes;
  space_mapped = total;
  space_peak_mapped = larger(space_peak_mapped, total);
  return true;
}
