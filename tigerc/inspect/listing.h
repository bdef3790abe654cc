/* listing.h - three-address code from a text file, for the register allocator alone.
   docs/listings.md has the format.  */
#ifndef TIGERC_INSPECT_LISTING_H
#define TIGERC_INSPECT_LISTING_H

#include "back/assem.h"
#include "support/diagnostic.h"

enum { LISTING_FEWEST_REGISTERS = 2, LISTING_MOST_REGISTERS = FIRST_TEMP, LISTING_REGISTERS = 4 };

/* The source of DIAG as a function for a machine with that many REGISTERS, each statement in a
   block of its own.  Null after an error.  */
struct assem_fn *listing_read(struct diagnostics *diag, int registers);

#endif
