/* unwind.h - steps from a frame of the runtime's own code to its caller's, by .eh_frame.  */
#ifndef TIGER_UNWIND_H
#define TIGER_UNWIND_H

#include "system.h"

/* As DWARF numbers them.  */
enum { UNWIND_RBP = 6, UNWIND_RSP = 7, UNWIND_RIP = 16, UNWIND_REGISTERS };

struct unwind_frame {
  uintptr_t registers[UNWIND_REGISTERS];
  bool interrupted; /* By a signal, so %rip is no return address.  */
};

/* An address within the instruction that FRAME is running.  */
static inline uintptr_t unwind_address(const struct unwind_frame *frame) {
  return frame->registers[UNWIND_RIP] - (frame->interrupted ? 0 : 1);
}

/* Makes FRAME that of its caller.  Gives false if there is none, or none can be found.  */
bool unwind_step(struct unwind_frame *frame);

/* The rest are in detours.S.  This calls FUNCTION on the stack whose base is STACK.  LINK points to
   the caller's %rbp, and the return address follows that.  */
void call_on_stack(void (*function)(const uintptr_t *link), char *stack);

/* The return address of a signal's handler, which leads on to the frame that was interrupted.  */
void signal_return(void);

#endif
