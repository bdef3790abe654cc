/* orders.c - orders FIRST SECOND checks the schedule of passes with the last runs of those two
   exchanged.  With no arguments it checks the schedule as it is.  */
#include <string.h>

#include "core/schedule.h"
#include "driver/stop.h"

static struct pass_run *last_run(struct pass_run *runs, const char *name) {
  for (int i = schedule_length - 1; i >= 0; i--)
    if (strcmp(passes[runs[i].pass].name, name) == 0)
      return &runs[i];
  fatal_error("there is no pass '%s'", name);
}

int main(int argc, char **argv) {
  stop_by_exiting();
  struct pass_run runs[schedule_length];
  memcpy(runs, schedule, sizeof runs);
  if (argc == 3) {
    struct pass_run *first = last_run(runs, argv[1]), *second = last_run(runs, argv[2]);
    struct pass_run kept = *first;
    *first = *second;
    *second = kept;
  }
  schedule_verify(runs, schedule_length);
  return 0;
}
