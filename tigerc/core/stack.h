/* stack.h - room for walks that recurse on the height of the program's tree.  */
#ifndef TIGERC_CORE_STACK_H
#define TIGERC_CORE_STACK_H

/* Calls WORK (DATA) on a stack that is deep enough for a tree of HEIGHT levels.  */
void call_with_stack_for(int height, void (*work)(void *data), void *data);

#endif
