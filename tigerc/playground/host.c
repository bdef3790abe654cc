/* host.c - stands for those files of the library that need a real host.  local.am lists them.  */
#include "core/stack.h"
#include "inspect/container.h"
#include "inspect/counts.h"
#include "inspect/page.h"

/* The browser decides how deep calls may go, and worker.js hears if they go deeper.  */
void call_with_stack_for(int height, void (*work)(void *data), void *data) {
  (void)height;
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
