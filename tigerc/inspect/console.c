/* console.c - buffers for the standard streams of an interpreted program.  */
#include "inspect/console.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/descriptor.h"

void console_start(struct console *console) {
  *console = (struct console){.output.is_terminal = isatty(STDOUT_FILENO)};
}

int console_flush(struct console *console) {
  size_t length = console->output.length;
  console->output.length = 0;
  return descriptor_write(STDOUT_FILENO, console->output.bytes, length);
}

int console_print(struct console *console, const void *data, size_t bytes) {
  if (console->output.length + bytes > CONSOLE_BUFFER_BYTES) {
    int error = console_flush(console);
    if (error != 0)
      return error;
  }
  if (bytes > CONSOLE_BUFFER_BYTES)
    return descriptor_write(STDOUT_FILENO, data, bytes);
  memcpy(console->output.bytes + console->output.length, data, bytes);
  console->output.length += bytes;
  bool ends_line = console->output.is_terminal && memchr(data, '\n', bytes) != NULL;
  return ends_line ? console_flush(console) : 0;
}

bool console_may_wait(const struct console *console) {
  return console->input.next == console->input.length && !console->input.ended;
}

int console_get(struct console *console) {
  if (console_may_wait(console)) {
    console->input.next = 0;
    console->input.length =
        (int)descriptor_read(STDIN_FILENO, console->input.bytes, CONSOLE_BUFFER_BYTES);
    console->input.ended = console->input.length <= 0;
  }
  return console->input.ended ? -1 : console->input.bytes[console->input.next++];
}

/* Allocates nothing, since the failure may be a lack of memory.  */
void console_vcomplain(const char *format, va_list arguments) {
  char text[CONSOLE_BUFFER_BYTES];
  vsnprintf(text, sizeof text, format, arguments);
  descriptor_write(STDERR_FILENO, text, strlen(text));
}

void console_complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  console_vcomplain(format, arguments);
  va_end(arguments);
}
