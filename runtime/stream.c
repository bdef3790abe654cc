/* stream.c - reading and writing descriptors.  */
#include "stream.h"

#include "abi.h"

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

/* One read or write, which waits even if the descriptor was left non-blocking.  */
ALWAYS_INLINE long transfer(enum system_call call, int descriptor, const void *data, size_t bytes) {
  for (;;) {
    long result = system_call(call, descriptor, (uintptr_t)data, bytes, 0);
    if (result == -EAGAIN) {
      struct {
        int descriptor;
        short wanted, seen;
      } request = {descriptor, call == SYS_READ ? POLLIN : POLLOUT, 0};
      system_call(SYS_POLL, (uintptr_t)&request, 1, -1, 0);
    } else if (result != -EINTR) {
      return result;
    }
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
  int error = stream_write(STDOUT, stream_output.bytes, stream_output.length);
  stream_output.length = 0;
  return error;
}
