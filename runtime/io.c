/* io.c - the library's buffered input and output.  */
#include "bytes.h"
#include "errors.h"
#include "fail.h"
#include "host.h"
#include "messages.h"
#include "object.h"
#include "stream.h"
#include "text.h"

enum { TCGETS = 0x5401 };

static void check_write(int descriptor, int error) {
  if (error != 0)
    fail(NOWHERE, TIGER_MESSAGE_WRITE, descriptor == STDOUT ? "standard output" : "standard error",
         error_text(error));
}

void tiger_flush(void) {
  check_write(STDOUT, stream_flush());
}

static bool has_line_feed(const char *data, size_t bytes) {
  while (bytes > 0)
    if (data[--bytes] == '\n')
      return true;
  return false;
}

ALWAYS_INLINE void append(const char *data, size_t bytes) {
  size_t length = stream_output.length;
  copy_bytes(stream_output.bytes + length, data, bytes);
  stream_output.length = length + bytes;
}

static NEVER_INLINE void put_slowly(const char *data, size_t bytes) {
  if (stream_output.room == 0 && !stream_output.is_terminal) {
    char attributes[64];
    stream_output.is_terminal =
        system_call(SYS_IOCTL, STDOUT, TCGETS, (uintptr_t)attributes, 0) == 0;
    stream_output.room = stream_output.is_terminal ? 0 : STREAM_BUFFER;
  }
  if (stream_output.length + bytes > STREAM_BUFFER)
    tiger_flush();
  if (bytes > STREAM_BUFFER)
    check_write(STDOUT, stream_write(STDOUT, data, bytes));
  else
    append(data, bytes);
  if (stream_output.is_terminal && has_line_feed(data, bytes))
    tiger_flush();
}

ALWAYS_INLINE void put(const void *data, size_t bytes) {
  if (LIKELY(stream_output.length + bytes <= stream_output.room))
    append(data, bytes);
  else
    put_slowly(data, bytes);
}

void tiger_print(const struct tiger_string *s) {
  put(s->bytes, s->length);
}

void tiger_print_slice(const struct tiger_string *s, int64_t first, int64_t n) {
  put(s->bytes + first, n);
}

void tiger_println(const struct tiger_string *s) {
  put(s->bytes, s->length);
  put(short_string('\n')->bytes, 1);
}

void tiger_print_int(int64_t i) {
  size_t bytes = text_decimal_length(i), length = stream_output.length + bytes;
  if (LIKELY(length <= stream_output.room)) {
    text_decimal(stream_output.bytes + length, i);
    stream_output.length = length;
  } else {
    char digits[TEXT_LONGEST_INT + OVERRUN];
    put_slowly(text_decimal(digits + bytes, i), bytes);
  }
}

void tiger_printi(int64_t i) __attribute__((alias("tiger_print_int")));

void tiger_print_err(const struct tiger_string *s) {
  tiger_flush(); /* The two streams often go to one place.  */
  check_write(STDERR, stream_write(STDERR, s->bytes, s->length));
}

static NEVER_INLINE const struct tiger_string *refill_and_get(void) {
  if (host.next_byte != NULL) {
    int byte = host.next_byte();
    return byte < 0 ? EMPTY_STRING : short_string(byte);
  }
  if (!stream_input.has_ended) {
    tiger_flush(); /* A prompt must show before the read waits.  */
    long result = stream_read(STDIN, stream_input.bytes, sizeof stream_input.bytes);
    if (result > 0) {
      stream_input.length = result;
      stream_input.next = 1;
      return short_string(stream_input.bytes[0]);
    }
    stream_input.has_ended = true;
  }
  return EMPTY_STRING;
}

const struct tiger_string *tiger_getchar(void) {
  if (UNLIKELY(stream_input.next == stream_input.length))
    return refill_and_get();
  return short_string(stream_input.bytes[stream_input.next++]);
}
