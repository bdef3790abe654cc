/* stream.c - reading and writing descriptors.  */
#include "stream.h"

#include "abi.h"
#include "host.h"

enum { POLLIN = 1, POLLOUT = 4 };

_Static_assert(offsetof(struct stream_input, next) == TIGER_BUFFER_NEXT &&
                   offsetof(struct stream_input, length) == TIGER_BUFFER_LIMIT &&
                   offsetof(struct stream_input, bytes) == TIGER_BUFFER_BYTES &&
                   offsetof(struct stream_output, length) == TIGER_BUFFER_NEXT &&
                   offsetof(struct stream_output, room) == TIGER_BUFFER_LIMIT &&
                   offsetof(struct stream_output, bytes) == TIGER_BUFFER_BYTES,
               "compiled code knows the buffers");

struct stream_input stream_input;
struct stream_output stream_output;

static bool is_ready(int descriptor, short wanted, int milliseconds) {
  struct {
    int descriptor;
    short wanted, seen;
  } request = {descriptor, wanted, 0};
  return system_call(SYS_POLL, (uintptr_t)&request, 1, milliseconds, 0) > 0;
}

bool stream_has_input(void) {
  return is_ready(STDIN, POLLIN, 0);
}

/* One read or write, which waits even if the descriptor was left non-blocking.  */
ALWAYS_INLINE long transfer(enum system_call call, int descriptor, const void *data, size_t bytes) {
  for (;;) {
    long result = system_call(call, descriptor, (uintptr_t)data, bytes, 0);
    if (result == -EAGAIN)
      is_ready(descriptor, call == SYS_READ ? POLLIN : POLLOUT, -1);
    else if (result != -EINTR)
      return result;
  }
}

long stream_read(int descriptor, void *data, size_t bytes) {
  return transfer(SYS_READ, descriptor, data, bytes);
}

int stream_write(int descriptor, const void *data, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    long result = transfer(SYS_WRITE, descriptor, (const char *)data + done, bytes - done);
    if (result <= 0)
      return result == 0 ? EIO : (int)-result;
    done += result;
  }
  return 0;
}

int stream_flush(void) {
  int error = host.flush != NULL ? host.flush() : 0;
  if (error == 0)
    error = stream_write(STDOUT, stream_output.bytes, stream_output.length);
  stream_output.length = 0;
  return error;
}
