/* fatal.h - the ways in which the compiler stops short.  It never exits: whoever runs it says what
   happens, and can have all that it held given back.  core/guard.h does that for most.  */
#ifndef TIGERC_SUPPORT_FATAL_H
#define TIGERC_SUPPORT_FATAL_H

#include <stdarg.h>
#include <stdio.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* Something outside the Tiger program stops the build: a missing file, a full disk.  */
_Noreturn void fatal_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* The compiler has broken one of its own invariants.  */
_Noreturn void internal_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* The options are wrong.  */
_Noreturn void usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* All is done: --help is printed, or an interpreted program has ended.  */
_Noreturn void stop_with_status(int status);

enum stop_reason { STOP_ERROR, STOP_INTERNAL_ERROR, STOP_USAGE_ERROR, STOP_DONE };

struct stop {
  enum stop_reason reason;
  int status;
  const char *message; /* It may be on the stack.  */
};

enum { LONGEST_STOP_MESSAGE = 9 << 10 }; /* Two of the longest paths, and some words.  */

_Noreturn void stop_now(struct stop stop);

/* Its message, as a line from the command PROGRAM.  */
void stop_print(FILE *out, const char *program, struct stop stop);

/* Memory or a stream that a stop must not lose.  All zeros is one that is not held.  */
struct holding {
  struct holding *previous, *next;
  void (*release)(struct holding *holding); /* Drops it too.  */
};

struct handler {
  void (*stop)(struct handler *handler, struct stop stop); /* Does not return.  */
  /* A ring, which all that is taken joins.  Null if STOP ends the process.  */
  struct holding *holdings;
};

/* For this thread.  Gives the one before.  With none, a stop aborts.  */
struct handler *handle_stops(struct handler *handler);

void holding_take(struct holding *holding, void (*release)(struct holding *holding));
void holding_drop(struct holding *holding);
/* Frees all that is in RING.  */
void holdings_release(struct holding *ring);

#endif
