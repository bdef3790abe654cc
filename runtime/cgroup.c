/* cgroup.c - reads the files that cgroup_search.h asks for.  */
#include "cgroup.h"

#include "cgroup_search.h"
#include "stream.h"

static size_t cgroup_read(const char *path, char *contents, size_t size) {
  size_t length = 0;
  long file = system_call(SYS_OPEN, (uintptr_t)path, O_RDONLY, 0, 0);
  if (file < 0)
    return 0;
  for (long got; (got = stream_read((int)file, contents + length, size - length)) > 0;)
    length += got;
  system_call(SYS_CLOSE, file, 0, 0, 0);
  return length;
}

size_t cgroup_memory_limit(void) {
  return cgroup_search();
}
