/* host.c - stands for those files of the library that need a real host.  local.am lists them.  */
#include "core/stack.h"
#include "inspect/container.h"
#include "inspect/counts.h"
#include "inspect/page.h"
#include "support/fatal.h"

/* The stack that local.am asks for has room for this.  The browser has a stack too, which may run
   out sooner; worker.js hears of that.  */
enum { GREATEST_HEIGHT = 5000 };

void call_with_stack_for(int height, void (*work)(void *data), void *data) {
  if (height > GREATEST_HEIGHT)
    fatal_error("this program is too deeply nested for the playground; tigerc itself goes further");
  work(data);
}

uint64_t container_memory_limit(void) {
  return UINT64_MAX;
}

/* A profile needs a file.  */
const struct tiger_profile *counts_start(struct arena *arena, const struct profile *profile) {
  (void)arena;
  (void)profile;
  return NULL;
}

void counts_save(const struct tiger_profile *counts, const char *source_name) {
  (void)counts;
  (void)source_name;
}

const char report_page[] = "";
