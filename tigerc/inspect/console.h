/* console.h - the standard streams of an interpreted program.  They behave as those of a compiled
   one (runtime/io.c), which stdio's would not.  */
#ifndef TIGERC_INSPECT_CONSOLE_H
#define TIGERC_INSPECT_CONSOLE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "support/fatal.h"

enum { CONSOLE_BUFFER_BYTES = 8192 };

struct console {
  struct {
    unsigned char bytes[CONSOLE_BUFFER_BYTES];
    int next, length;
    bool ended;
  } input;
  struct {
    char bytes[CONSOLE_BUFFER_BYTES];
    size_t length;
    bool is_terminal;
  } output;
};

void console_start(struct console *console);

/* These write to standard output, and give 0 or the number of an error.  */
int console_print(struct console *console, const void *data, size_t bytes);
int console_flush(struct console *console);

/* The next byte of standard input, or -1; and whether getting it may have to wait.  */
int console_get(struct console *console);
bool console_may_wait(const struct console *console);

/* Write part of a failure's message to standard error.  */
void console_complain(const char *format, ...) PRINTF_LIKE(1, 2);
void console_vcomplain(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

#endif
