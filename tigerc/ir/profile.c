/* profile.c - reads a profile.  */
#include "ir/profile.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "runtime/profile_text.h"
#include "support/descriptor.h"

static long read_some(int descriptor, void *data, size_t bytes) {
  ssize_t count = descriptor_read(descriptor, data, bytes);
  return count < 0 ? -errno : count;
}

void profile_load(struct profile *profile, const char *path) {
  struct profile_stream in = {.descriptor = open(path, O_RDONLY), .transfer = read_some};
  if (in.descriptor < 0)
    fatal_error("cannot read the profile '%s': %s", path, strerror(errno));
  const char *problem = profile_read(&in, &profile->table, profile->measured);
  close(in.descriptor);
  if (in.error != 0)
    fatal_error("cannot read the profile '%s': %s", path, strerror(in.error));
  if (problem != NULL)
    fatal_error("cannot use the profile '%s': %s (line %" PRId64 ")", path, problem, in.line);
}
