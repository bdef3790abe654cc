/* fail.c - reports of run-time failures.  */
#include "fail.h"

#include "backtrace.h"
#include "gc/stats.h"
#include "host.h"
#include "messages.h"
#include "profile.h"
#include "stream.h"
#include "text.h"

static void add_place(struct text *message, tiger_position at) {
  struct tiger_file file = {0, tiger_program.source_name};
  int64_t line = (int64_t)(at & UINT32_MAX);
  for (int64_t i = 0; &tiger_files != NULL && i < tiger_files.count; i++)
    if (tiger_files.at[i].lines_before < line)
      file = tiger_files.at[i];
  text_add(message, TIGER_PREFIX_AT, file.name, line - file.lines_before, at >> 32);
}

/* If the stack overflows in here, the handler comes in again on a stack of its own.  So nothing is
   written until the deepest calls are over, and the message takes no room on the stack.  */
void fail(tiger_position at, const char *format, ...) {
  static struct text message;
  message.length = 0;
  if (at == NOWHERE)
    text_add(&message, TIGER_PREFIX, tiger_program.source_name);
  else
    add_place(&message, at);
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
  host_exit(TIGER_FAILURE_STATUS);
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
  if (&tiger_terse_failures != NULL)
    fail(at, TIGER_TERSE_CHR);
  fail(at, TIGER_MESSAGE_CHR, code);
}

void fail_substring(tiger_position at, int64_t first, int64_t n, int64_t length) {
  if (&tiger_terse_failures != NULL)
    fail(at, TIGER_TERSE_SUBSTRING);
  fail(at, TIGER_MESSAGE_SUBSTRING, first, n, length);
}

void tiger_fail_byte(tiger_position at, int64_t first, int64_t length) {
  fail_substring(at, first, 1, length);
}
