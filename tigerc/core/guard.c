/* guard.c - a stop frees what is held, and jumps back.  */
#include "core/guard.h"

#include <setjmp.h>
#include <stdio.h>

struct guard {
  struct handler handler;
  struct outcome *outcome;
  jmp_buf back;
};

static void stop(struct handler *handler, struct stop stop) {
  struct guard *guard = (struct guard *)handler;
  *guard->outcome = (struct outcome){true, stop.reason, stop.status, ""};
  snprintf(guard->outcome->message, sizeof guard->outcome->message, "%s", stop.message);
  holdings_release(handler->holdings);
  longjmp(guard->back, 1);
}

/* Apart, so that nothing of its own changes between the two returns of setjmp.  */
static void attempt(struct guard *guard, void (*work)(void *data), void *data) {
  if (setjmp(guard->back) == 0)
    work(data);
}

struct outcome guard_run(void (*work)(void *data), void *data) {
  struct outcome outcome = {0};
  struct holding ring = {&ring, &ring, NULL};
  struct guard guard = {{stop, &ring}, .outcome = &outcome};
  struct handler *before = handle_stops(&guard.handler);
  attempt(&guard, work, data);
  handle_stops(before);
  holding_drop(&ring);
  return outcome;
}
