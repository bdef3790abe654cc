/* counters.h - the data of a program built with -fprofile-generate (runtime/abi.h).  */
#ifndef TIGERC_X86_COUNTERS_H
#define TIGERC_X86_COUNTERS_H

#include <stdio.h>

#include "ir/profile.h"

/* Writes nothing unless there is a PROFILE, and the program is to count.  */
void write_counters(FILE *out, const struct profile *profile);

#endif
