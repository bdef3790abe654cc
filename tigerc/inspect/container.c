/* container.c - reads the files that the runtime's search asks for.  */
#include "inspect/container.h"

#include <stdio.h>

#include "runtime/cgroup_search.h"

static size_t cgroup_read(const char *path, char *contents, size_t size) {
  FILE *file = fopen(path, "r");
  if (file == NULL)
    return 0;
  size_t length = fread(contents, 1, size, file);
  fclose(file);
  return length;
}

uint64_t container_memory_limit(void) {
  return cgroup_search();
}
