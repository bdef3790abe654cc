/* timings.h - the clock behind -ftime-report.  */
#ifndef TIGERC_CORE_TIMINGS_H
#define TIGERC_CORE_TIMINGS_H

#include <stdio.h>

#include "support/arena.h"

/* Starts the clock.  */
struct timings *timings_start(struct arena *arena);

/* Charges the time since the last call to the line NAME, which must outlive TIMINGS.  Does nothing
   if TIMINGS is null.  */
void timings_charge(struct timings *timings, const char *name);

/* Writes the lines in order of first appearance, and their total.  */
void timings_report(const struct timings *timings, FILE *out);

#endif
