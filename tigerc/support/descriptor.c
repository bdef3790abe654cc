/* descriptor.c - reading and writing that wait.  */
#include "support/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <unistd.h>

/* After a call that failed: whether to try again.  If so, waits for EVENT first.  */
static bool wait_to_retry(int descriptor, short event) {
  if (errno != EAGAIN && errno != EINTR)
    return false;
  poll(&(struct pollfd){descriptor, event, 0}, 1, -1);
  return true;
}

ssize_t descriptor_read(int descriptor, void *data, size_t bytes) {
  for (;;) {
    ssize_t count = read(descriptor, data, bytes);
    if (count >= 0 || !wait_to_retry(descriptor, POLLIN))
      return count;
  }
}

int descriptor_write(int descriptor, const void *data, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    ssize_t count = write(descriptor, (const char *)data + done, bytes - done);
    if (count > 0)
      done += (size_t)count;
    else if (count == 0)
      return EIO;
    else if (!wait_to_retry(descriptor, POLLOUT))
      return errno;
  }
  return 0;
}
