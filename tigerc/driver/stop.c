/* stop.c - the words of a stop.  */
#include "driver/stop.h"

#include <stdlib.h>

#include "driver/output.h"

static void stop(struct handler *handler, struct stop stop) {
  (void)handler;
  if (stop.reason == STOP_DONE) {
    output_flush_standard();
    exit(stop.status);
  }
  fflush(stdout);
  stop_print(stderr, "tigerc", stop);
  if (stop.reason == STOP_INTERNAL_ERROR)
    fputs("Please report this, with the program that caused it; see 'tigerc --help'.\n", stderr);
  if (stop.reason == STOP_USAGE_ERROR)
    fputs("Try 'tigerc --help' for more information.\n", stderr);
  exit(stop.status);
}

void stop_by_exiting(void) {
  static struct handler handler = {stop, NULL};
  handle_stops(&handler);
}
