/* timings.h - the clock behind -ftime-report.  */
#ifndef TIGERC_DRIVER_TIMINGS_H
#define TIGERC_DRIVER_TIMINGS_H

struct timings;

/* Charges the time since the last call to the line NAME.  Does nothing if TIMINGS is null.  */
void timings_charge(struct timings *timings, const char *name);

#endif
