/* fail.c - reports of run-time failures.  */
#include "fail.h"

#include "backtrace.h"
#include "gc/stats.h"
#include "messages.h"
#include "profile.h"
#include "stream.h"
#include "text.h"

/* If the stack overflows in here, the handler comes in again on a stack of its own.  So nothing is
   written until the deepest calls are over, and the message takes no room on the stack.  */
void fail(tiger_position at, const char *format, ...) {
  static struct text message;
  message.length = 0;
  if (at == NOWHERE)
    text_add(&message, TIGER_PREFIX, tiger_program.source_name);
  else
    text_add(&message, TIGER_PREFIX_AT, tiger_program.source_name, at & UINT32_MAX, at >> 32);
  va_list arguments;
  va_start(arguments, format);
  text_add_list(&message, format, arguments);
  va_end(arguments);
  text_add(&message, "\n");

  stream_flush();
  stats_report();
  stream_write(STDERR, message.bytes, message.length);
  backtrace_write();
  profile_finish();
  system_exit(TIGER_FAILURE_STATUS);
}

void tiger_fail_nil(tiger_position at) {
  fail(at, TIGER_MESSAGE_NIL);
}

void tiger_fail_division(tiger_position at) {
  fail(at, TIGER_MESSAGE_DIVISION);
}

void tiger_fail_index(tiger_position at, int64_t index, int64_t length) {
  fail(at, TIGER_MESSAGE_INDEX, index, length);
}

void tiger_fail_chr(tiger_position at, int64_t code) {
  fail(at, TIGER_MESSAGE_CHR, code);
}

void tiger_fail_byte(tiger_position at, int64_t first, int64_t length) {
  fail(at, TIGER_MESSAGE_SUBSTRING, first, (int64_t)1, length);
}
