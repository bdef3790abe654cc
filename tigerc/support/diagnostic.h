/* diagnostic.h - errors and warnings about the Tiger program.
   They are collected while the front end runs, and written at its end in the order of the text.  */
#ifndef TIGERC_SUPPORT_DIAGNOSTIC_H
#define TIGERC_SUPPORT_DIAGNOSTIC_H

#include <stdbool.h>
#include <stdio.h>

#include "support/source.h"
#include "support/vec.h"

/* The kinds of error.  Each is also the exit status that it causes; the lowest wins.  */
enum fault {
  FAULT_NONE,
  FAULT_OTHER, /* A limit of the compiler, or a warning under -Werror.  */
  FAULT_LEXICAL,
  FAULT_SYNTAX,
  FAULT_NAME,
  FAULT_TYPE,
};

struct diagnostic_options {
  bool all_warnings;        /* -Wall */
  bool no_warnings;         /* -w */
  bool warnings_are_errors; /* -Werror */
  bool color;               /* -fdiagnostics-color, with `auto' already decided.  */
  bool json;                /* -fdiagnostics-format=json */
};

struct remark {
  struct span span;
  const char *text;
};

struct diagnostic {
  struct remark remark;
  const char *warning; /* The name of the warning; null for an error.  */
  int serial;
  VEC(struct remark) notes;
};

/* Starts as zeros, but for the first three members.  */
struct diagnostics {
  struct arena *arena;
  const struct source *source;
  struct diagnostic_options options;
  enum fault status;
  VEC(struct diagnostic) list;
  int omitted; /* How many came after LIST was full.  */
};

void diag_error(struct diagnostics *diag, enum fault fault, struct span span, const char *format,
                ...) PRINTF_LIKE(4, 5);
void diag_warning(struct diagnostics *diag, const char *name, struct span span, const char *format,
                  ...) PRINTF_LIKE(4, 5);

/* Adds to the last error or warning.  Does nothing if SPAN is nowhere, as in the library.  */
void diag_note(struct diagnostics *diag, struct span span, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Writes all that was collected, and returns the exit status: 0 if compilation may go on.
   Call it once.  As JSON it writes one array, even if that is empty.  */
int diag_finish(struct diagnostics *diag, FILE *out);

#endif
