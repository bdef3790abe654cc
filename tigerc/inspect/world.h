/* world.h - what an interpreted program sees around it: memory, the library and failures.
   Objects have the layout of runtime/abi.h, but an address is an offset into the heap, or for a
   frame into the stack, so that both can grow.  Nothing is ever collected.  */
#ifndef TIGERC_INSPECT_WORLD_H
#define TIGERC_INSPECT_WORLD_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

#include "inspect/console.h"
#include "support/library.h"
#include "support/source.h"

/* The end of the run frees it.  */
struct region {
  struct holding holding;
  int64_t *words;
  int64_t capacity, limit; /* In bytes.  */
};

/* Whether REGION has, or could be given, room for BYTES.  It may move.  */
bool region_reserve(struct region *region, int64_t bytes);

/* Ends a message that memory is exhausted.  */
#define NO_COLLECTOR " (the interpreter frees nothing, and TIGER_HEAP_LIMIT is %" PRId64 " bytes)"

struct world {
  const struct source *source;
  struct region stack, heap;
  int64_t heap_used;
  struct console console;
  void (*explain)(const void *data); /* Adds to the report of a failure.  May be null.  */
  const void *data;
  const struct tiger_profile *counts; /* Null unless the program counts its branches.  */
};

/* Takes the limits from TIGER_STACK_SIZE and TIGER_HEAP_LIMIT.  */
void world_start(struct world *world, const struct source *source);

/* These may move the stack or the heap.  */
void world_grow_stack(struct world *world, int64_t bytes);
int64_t world_allocate(struct world *world, int64_t bytes);
int64_t world_string(struct world *world, const char *bytes, int64_t length);
int64_t world_call(struct world *world, enum library_id routine, const int64_t *arguments,
                   struct position at);

/* STREAM is stdout or stderr.  */
void world_print(struct world *world, FILE *stream, const void *bytes, size_t length);

/* The one string that holds just BYTE, or the empty one for -1.  */
int64_t world_short_string(int64_t byte);

/* These flush the program's output and stop with its status.  */
_Noreturn void world_exit(struct world *world, int64_t status);
_Noreturn void world_fail(struct world *world, struct position at, const char *format, ...)
    PRINTF_LIKE(3, 4);

_Noreturn void world_fail_chr(struct world *world, struct position at, int64_t code);
_Noreturn void world_fail_substring(struct world *world, struct position at, int64_t first,
                                    int64_t n, int64_t length);

#endif
