/* birthplace.h - whether a large string or array starts in the nursery or in a block of its own. */
#ifndef TIGER_GC_BIRTHPLACE_H
#define TIGER_GC_BIRTHPLACE_H

#include "system.h"

bool birthplace_is_nursery(size_t bytes);

/* The nursery held large objects, and a minor collection has just emptied it.  It WAS_IN_VAIN if
   most of it survived, and growing would not help.  */
void birthplace_note_minor(bool was_in_vain);

/* A major collection has freed BLOCKS of BYTES in all.  The next must trace TRACED bytes or so.  */
void birthplace_note_major(size_t blocks, size_t bytes, size_t traced);

/* Goes back to blocks for every large object, until many more have died.  */
void birthplace_retreat(void);

#endif
