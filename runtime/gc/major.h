/* major.h - the major collection, which reclaims old and large objects.  */
#ifndef TIGER_GC_MAJOR_H
#define TIGER_GC_MAJOR_H

#include "system.h"

/* The nursery must be empty.  Unless IS_THOROUGH, a little garbage may stay where it is.  */
void major_collect(bool is_thorough);

#endif
