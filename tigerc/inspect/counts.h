/* counts.h - the counts of an interpreted program, under -fprofile-generate.  */
#ifndef TIGERC_INSPECT_COUNTS_H
#define TIGERC_INSPECT_COUNTS_H

#include "ir/profile.h"

/* PROFILE's table with counts of zero; null unless there is one, and the program is to count.  */
const struct tiger_profile *counts_start(struct arena *arena, const struct profile *profile);

/* Adds COUNTS, which may be null, to their file, or says why it cannot.  */
void counts_save(const struct tiger_profile *counts, const char *source_name);

#endif
