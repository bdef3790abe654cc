/* major.h - the major collection, which reclaims old and large objects.  */
#ifndef TIGER_GC_MAJOR_H
#define TIGER_GC_MAJOR_H

#include "system.h"

/* The nursery must be empty.  If no more than TOLERATED bytes of the old generation are dead,
   nothing moves.  Gives its live bytes.  */
size_t major_collect(size_t tolerated);

#endif
