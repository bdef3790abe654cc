/* guard.h - for a program that goes on after the compiler has stopped short.  */
#ifndef TIGERC_CORE_GUARD_H
#define TIGERC_CORE_GUARD_H

#include <stdbool.h>

#include "support/fatal.h"

struct outcome {
  bool has_stopped;
  enum stop_reason reason;
  int status;
  char message[LONGEST_STOP_MESSAGE];
};

/* Calls WORK(DATA).  If that stops, all memory that it took is freed: any arena that it allocated
   from is then lost, and must be neither used nor freed.  Guards do not nest.  */
struct outcome guard_run(void (*work)(void *data), void *data);

#endif
