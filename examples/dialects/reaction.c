/* reaction.c - a clock and random numbers, for reaction.tig or for a course's own library.  */
#include <stdlib.h>
#include <tiger.h>
#include <time.h>

/* Since some fixed moment.  */
int64_t tc_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* From 0 up to BELOW, and different in each run.  */
int64_t tc_random(int64_t below) {
  static int is_seeded;
  if (below < 1 || below > RAND_MAX)
    tiger_fail("random needs a limit from 1 to 2147483647");
  if (!is_seeded)
    srandom((unsigned)tc_milliseconds());
  is_seeded = 1;
  return random() % below;
}
