/* profile.h - how often each branch of the source went each way (docs/profiles.md).

   The counts belong to the source's own branches and not to blocks, which differ between levels
   and between methods.  */
#ifndef TIGERC_IR_PROFILE_H
#define TIGERC_IR_PROFILE_H

#include <stdbool.h>

#include "runtime/abi.h"
#include "support/arena.h"

struct profile {
  /* Its functions are the procs, by id.  FILE is null unless the program is to count; COUNTS are
     those that were read.  */
  struct tiger_profile table;
  int row_count;
  bool *measured; /* By the id of the proc: the file had its counts.  */
};

/* Reads the counts in the file PATH.  It is fatal if that is missing or damaged.  */
void profile_load(struct profile *profile, const char *path);

#endif
