/* fatal.c - hands each stop to the handler.  That is the compiler's only global state: a stop can
   come from anywhere.  */
#include "support/fatal.h"

#include <stdlib.h>

enum { STATUS_USAGE = 64 };

static _Thread_local struct handler *current;

struct handler *handle_stops(struct handler *handler) {
  struct handler *before = current;
  current = handler;
  return before;
}

void stop_now(struct stop stop) {
  if (current != NULL)
    current->stop(current, stop);
  fputs(stop.message, stderr);
  abort();
}

void stop_print(FILE *out, const char *program, struct stop stop) {
  const char *kind = stop.reason == STOP_INTERNAL_ERROR ? "internal error" : "error";
  fprintf(out, "%s: %s: %s\n", program, kind, stop.message);
}

PRINTF_LIKE(3, 0)
static _Noreturn void stop_saying(enum stop_reason reason, int status, const char *format,
                                  va_list arguments) {
  char message[LONGEST_STOP_MESSAGE];
  vsnprintf(message, sizeof message, format, arguments);
  stop_now((struct stop){reason, status, message});
}

void fatal_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  stop_saying(STOP_ERROR, EXIT_FAILURE, format, arguments);
}

void internal_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  stop_saying(STOP_INTERNAL_ERROR, EXIT_FAILURE, format, arguments);
}

void usage_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  stop_saying(STOP_USAGE_ERROR, STATUS_USAGE, format, arguments);
}

void stop_with_status(int status) {
  stop_now((struct stop){STOP_DONE, status, ""});
}

void holding_take(struct holding *holding, void (*release)(struct holding *holding)) {
  struct holding *ring = current != NULL ? current->holdings : NULL;
  if (ring == NULL)
    return;
  *holding = (struct holding){ring, ring->next, release};
  ring->next->previous = holding;
  ring->next = holding;
}

void holding_drop(struct holding *holding) {
  if (holding->next == NULL)
    return;
  holding->previous->next = holding->next;
  holding->next->previous = holding->previous;
  *holding = (struct holding){0};
}

void holdings_release(struct holding *ring) {
  while (ring->next != ring)
    ring->next->release(ring->next);
}
