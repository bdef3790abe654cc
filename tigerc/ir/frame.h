/* frame.h - the part of a function's frame that its trees can name (Appel, chapter 6).

   A frame's address is that of its return address.  Below that come the words for reaching other
   frames, the variables that hold pointers, and the other variables; the back end adds the rest. */
#ifndef TIGERC_IR_FRAME_H
#define TIGERC_IR_FRAME_H

#include "ir/memory.h"

/* COUNT pointers, from OFFSET upward in the frame.  */
struct root_run {
  int offset, count;
};

struct frame {
  int bytes;
  access_vec words;         /* Those that are in use, from the top down.  */
  struct root_run pointers; /* The collector finds these wherever the function may collect.  */
};

/* Gives ACCESS the next word of FRAME.  All pointers must be added one after another.  */
void frame_add(struct arena *arena, struct frame *frame, struct access *access);

#endif
