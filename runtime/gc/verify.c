/* verify.c - checks the roots and the whole heap after a collection.  */
#include "gc/verify.h"

#include "bytes.h"
#include "fail.h"
#include "gc/gap.h"
#include "gc/nursery.h"
#include "gc/old.h"
#include "gc/roots.h"

enum { SET_WORDS = 64, SEEN = 1 };

/* A bit for each old word, set where an object starts.  It borrows the room for the marks.  */
static uint64_t *starts;

static _Noreturn void complain(const void *place, const char *fault) {
  fail(NOWHERE, "internal error: heap check failed: the word at 0x%lx holds 0x%lx, which %s",
       (uintptr_t)place, *(const uintptr_t *)place, fault);
}

static bool is_in_executable(const void *pointer) {
  extern char executable_start[] __asm__("__executable_start");
  return (uintptr_t)pointer >= (uintptr_t)executable_start && is_outside_heap(pointer) &&
         (uintptr_t)pointer % TIGER_WORD == 0;
}

static void check_header(const char *object, size_t room) {
  const struct tiger_layout *layout = object_layout(object);
  if (!is_in_executable(layout) || layout->shape > TIGER_POINTER_ARRAY)
    complain(object, "is not a layout");
  if (object_bytes(object) == 0 || object_bytes(object) > room)
    complain(object, "heads an object of an impossible size");
  if (wants_alignment((const struct tiger_array *)object) && padding_at(object) != 0)
    complain(object, "heads a long array of integers that is not aligned");
}

static void find_starts(void) {
  starts = (uint64_t *)old.free;
  fill_words((int64_t *)starts, 0, old_used() / TIGER_WORD / SET_WORDS + 1);
  for (char *object = old.space.start; object != old.free; object += object_bytes(object)) {
    check_header(object, old.free - object);
    size_t word = (object - old.space.start) / TIGER_WORD;
    starts[word / SET_WORDS] |= (uint64_t)!is_gap(object) << word % SET_WORDS;
  }
  for (struct large_block *block = large.blocks; block != NULL; block = block->next)
    check_header(block->object, block->space.bytes - sizeof *block);
}

static bool is_object(const char *pointer) {
  if (is_old(pointer)) {
    size_t word = (pointer - old.space.start) / TIGER_WORD;
    return (uintptr_t)pointer % TIGER_WORD == 0 && starts[word / SET_WORDS] >> word % SET_WORDS & 1;
  }
  if (is_outside_heap(pointer))
    return is_in_executable(pointer) && object_layout(pointer) == &tiger_string_layout;
  for (struct large_block *block = large.blocks; block != NULL; block = block->next)
    if (pointer == block->object)
      return true;
  return false;
}

static void check_slot(void *state, void **slot) {
  (void)state;
  if (is_young(*slot))
    complain(slot, "points into the empty nursery");
  if (*slot != NULL && !is_object(*slot))
    complain(slot, "is not an object");
}

/* Compaction would mend a root twice if two frame maps listed it.  */
static void tag_root(void *state, void **slot) {
  (void)state;
  if ((uintptr_t)*slot & SEEN)
    complain(slot, "is not an object, or is listed twice as a root");
  *(uintptr_t *)slot += SEEN;
}

static void untag_and_check_root(void *state, void **slot) {
  *(uintptr_t *)slot -= SEEN;
  check_slot(state, slot);
}

void verify_heap(void) {
  find_starts();
  roots_each(tag_root, NULL);
  roots_each(untag_and_check_root, NULL);
  old_each_slot(check_slot, NULL);
}
