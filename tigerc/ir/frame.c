/* frame.c - the words of a frame.  */
#include "ir/frame.h"

#include "runtime/abi.h"

void frame_add(struct arena *arena, struct frame *frame, struct access *access) {
  frame->bytes += TIGER_WORD;
  access->offset = -frame->bytes;
  VEC_PUSH(arena, frame->words, access);
  if (access->value == VALUE_POINTER)
    frame->pointers = (struct root_run){access->offset, frame->pointers.count + 1};
}
