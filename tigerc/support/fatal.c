/* fatal.c - the two ways in which the compiler gives up.  */
#include "support/fatal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void report(const char *severity, const char *format, va_list arguments) {
  fflush(stdout);
  fprintf(stderr, "tigerc: %s: ", severity);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
}

void fatal_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report("error", format, arguments);
  va_end(arguments);
  exit(EXIT_FAILURE);
}

void internal_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report("internal error", format, arguments);
  va_end(arguments);
  fputs("Please report this, with the program that caused it; see 'tigerc --help'.\n", stderr);
  exit(EXIT_FAILURE);
}
