/* io.c - the library's buffered input and output.  */
#include "io.h"

#include "bytes.h"
#include "fail.h"
#include "messages.h"
#include "object.h"
#include "text.h"

#define BUFFER_BYTES (64 * KIB)

enum { POLLIN = 1, POLLOUT = 4, TCGETS = 0x5401 };

static struct {
  size_t length;
  size_t room; /* 0 sends every print the slow way: the first, and all those to a terminal.  */
  bool is_terminal;
  char bytes[BUFFER_BYTES + OVERRUN];
} output;

static struct {
  size_t next, length;
  bool has_ended;
  unsigned char bytes[BUFFER_BYTES];
} input;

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

int io_write(int descriptor, const void *data, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    long result = transfer(SYS_WRITE, descriptor, (const char *)data + done, bytes - done);
    if (result <= 0)
      return result == 0 ? EIO : (int)-result;
    done += result;
  }
  return 0;
}

int io_try_flush(void) {
  int error = io_write(STDOUT, output.bytes, output.length);
  output.length = 0;
  return error;
}

static const char *describe(int error) {
  static struct text unusual;
  switch (error) {
  case EIO: return "Input/output error";
  case EBADF: return "Bad file descriptor";
  case EFBIG: return "File too large";
  case ENOSPC: return "No space left on device";
  case EPIPE: return "Broken pipe";
  case EDQUOT: return "Disk quota exceeded";
  default: text_add(&unusual, "error %ld", (long)error); return unusual.bytes;
  }
}

static void check_write(int descriptor, int error) {
  if (error != 0)
    fail(NOWHERE, TIGER_MESSAGE_WRITE, descriptor == STDOUT ? "standard output" : "standard error",
         describe(error));
}

void tiger_flush(void) {
  check_write(STDOUT, io_try_flush());
}

static bool has_line_feed(const char *data, size_t bytes) {
  while (bytes > 0)
    if (data[--bytes] == '\n')
      return true;
  return false;
}

ALWAYS_INLINE void append(const char *data, size_t bytes) {
  size_t length = output.length;
  copy_bytes(output.bytes + length, data, bytes);
  output.length = length + bytes;
}

static NEVER_INLINE void put_slowly(const char *data, size_t bytes) {
  if (output.room == 0 && !output.is_terminal) {
    char attributes[64];
    output.is_terminal = system_call(SYS_IOCTL, STDOUT, TCGETS, (uintptr_t)attributes, 0) == 0;
    output.room = output.is_terminal ? 0 : BUFFER_BYTES;
  }
  if (output.length + bytes > BUFFER_BYTES)
    tiger_flush();
  if (bytes > BUFFER_BYTES)
    check_write(STDOUT, io_write(STDOUT, data, bytes));
  else
    append(data, bytes);
  if (output.is_terminal && has_line_feed(data, bytes))
    tiger_flush();
}

ALWAYS_INLINE void put(const void *data, size_t bytes) {
  if (LIKELY(output.length + bytes <= output.room))
    append(data, bytes);
  else
    put_slowly(data, bytes);
}

void tiger_print(const struct tiger_string *s) {
  put(s->bytes, s->length);
}

void tiger_println(const struct tiger_string *s) {
  put(s->bytes, s->length);
  put(short_string('\n')->bytes, 1);
}

void tiger_print_int(int64_t i) {
  size_t bytes = text_decimal_length(i), length = output.length + bytes;
  if (LIKELY(length <= output.room)) {
    text_decimal(output.bytes + length, i);
    output.length = length;
  } else {
    char digits[TEXT_LONGEST_INT + OVERRUN];
    put_slowly(text_decimal(digits + bytes, i), bytes);
  }
}

void tiger_printi(int64_t i) __attribute__((alias("tiger_print_int")));

void tiger_print_err(const struct tiger_string *s) {
  tiger_flush(); /* The two streams often go to one place.  */
  check_write(STDERR, io_write(STDERR, s->bytes, s->length));
}

static NEVER_INLINE const struct tiger_string *refill_and_get(void) {
  if (!input.has_ended) {
    tiger_flush(); /* A prompt must show before the read waits.  */
    long result = transfer(SYS_READ, STDIN, input.bytes, sizeof input.bytes);
    if (result > 0) {
      input.length = result;
      input.next = 1;
      return short_string(input.bytes[0]);
    }
    input.has_ended = true;
  }
  return EMPTY_STRING;
}

const struct tiger_string *tiger_getchar(void) {
  if (UNLIKELY(input.next == input.length))
    return refill_and_get();
  return short_string(input.bytes[input.next++]);
}
