/* verify.h - the check of TIGER_GC=verify.  */
#ifndef TIGER_GC_VERIFY_H
#define TIGER_GC_VERIFY_H

/* Fails unless every root, and every slot of every object, holds nil or the address of an object.
   The nursery must be empty, so a pointer into it shows a store that the barrier missed.  */
void verify_heap(void);

#endif
