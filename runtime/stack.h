/* stack.h - the stack on which the program runs: a mapping of its own, with a guard below it.  */
#ifndef TIGER_STACK_H
#define TIGER_STACK_H

#include "system.h"

/* Gives the base, from which it grows down; null if there is no room.  */
char *stack_map(void);

/* How deep it may now grow, in bytes.  */
size_t stack_size(void);
bool stack_is_guard(uintptr_t address);

/* Moves the guard, so that the stack and a heap of HEAP_BYTES keep within their shared limit.
   Gives false, and changes nothing, if the program needs what the stack would lose.  */
bool stack_share(size_t heap_bytes);

#endif
