/* settings.h - what the environment variables ask of the runtime.  */
#ifndef TIGER_SETTINGS_H
#define TIGER_SETTINGS_H

#include "system.h"

struct settings {
  size_t heap_limit;   /* TIGER_HEAP_LIMIT.  */
  size_t stack_size;   /* TIGER_STACK_SIZE.  */
  size_t shared_limit; /* Of both together, in a container.  */
  int64_t cpu;         /* TIGER_CPU, as abi.h numbers them.  */
  bool stats;          /* The words of TIGER_GC.  */
  bool stress;
  bool verify;
};
extern struct settings settings;

#endif
