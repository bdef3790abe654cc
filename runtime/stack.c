/* stack.c - maps the stack, and in a container lends its unused part to the heap.  */
#include "stack.h"

#include "abi.h"
#include "settings.h"

/* The part of the stack that keeps small pages, so that a shallow program stays small.  */
#define SHALLOW_STACK (2 * MIB)

/* In ascending order.  The guard is all that lies between the first two.  */
static char *mapping, *lowest, *base;

static bool protect(char *start, char *end, int access) {
  return system_call(SYS_MPROTECT, (uintptr_t)start, end - start, access, 0) == 0;
}

char *stack_map(void) {
  size_t bytes = round_up(settings.stack_size, PAGE);
  mapping = system_map(0, TIGER_STACK_GUARD + bytes, MAP_NORESERVE);
  if (mapping == NULL)
    return NULL;
  lowest = mapping + TIGER_STACK_GUARD;
  base = lowest + bytes;
  if (bytes > SHALLOW_STACK)
    system_prefer_huge_pages(lowest, bytes - SHALLOW_STACK);
  return protect(mapping, lowest, PROT_NONE) ? base : NULL;
}

size_t stack_size(void) {
  return smaller(base - lowest, settings.stack_size);
}

bool stack_is_guard(uintptr_t address) {
  return address >= (uintptr_t)mapping && address < (uintptr_t)lowest;
}

/* 0 during start-up, which runs on the kernel's stack.  */
static size_t depth(void) {
  size_t bytes = (uintptr_t)base - (uintptr_t)__builtin_frame_address(0);
  return bytes <= (size_t)(base - lowest) ? bytes : 0;
}

bool stack_share(size_t heap_bytes) {
  /* Even a TIGER_HEAP_LIMIT that is larger than the container leaves the stack something.  */
  size_t limit = settings.shared_limit;
  size_t left = limit - smaller(heap_bytes, limit / 7 * 6);
  size_t bytes = round_up(smaller(left, settings.stack_size), PAGE);
  char *wanted = base - bytes;
  if (wanted < lowest && protect(wanted, lowest, PROT_READ | PROT_WRITE))
    lowest = wanted;
  if (wanted <= lowest)
    return true;

  /* A recursion that is under way may go half as deep again.  */
  if (bytes < depth() + depth() / 2 + TIGER_STACK_GUARD || !protect(lowest, wanted, PROT_NONE))
    return false;
  system_call(SYS_MADVISE, (uintptr_t)lowest, wanted - lowest, MADV_DONTNEED, 0);
  lowest = wanted;
  return true;
}
