/* diagnostic.h - errors and warnings about the Tiger program.
   They are collected while the front end runs, and written at its end in the order of the text.  */
#ifndef TIGERC_SUPPORT_DIAGNOSTIC_H
#define TIGERC_SUPPORT_DIAGNOSTIC_H

#include <stdbool.h>
#include <stdio.h>

#include "support/source.h"
#include "support/vec.h"
#include "support/warning.h"

/* The kinds of error.  Each is also the exit status that it causes; the lowest wins.  */
enum fault {
  FAULT_NONE,
  FAULT_OTHER, /* A limit of the compiler, or a warning under -Werror.  */
  FAULT_LEXICAL,
  FAULT_SYNTAX,
  FAULT_NAME,
  FAULT_TYPE,
};

enum diagnostic_format { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF };

struct diagnostic_options {
  struct warning_options warnings;
  bool color; /* -fdiagnostics-color, with `auto' already decided.  */
  enum diagnostic_format format;
  const char *file; /* If not null, the driver writes them there, with diag_print.  */
};

enum severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE };

struct remark {
  struct span span;
  const char *text;
};

struct diagnostic {
  struct remark remark;
  enum severity severity;
  const char *warning; /* The name of the warning; null for an error.  */
  int serial;
  VEC(struct remark) notes;
  struct remark fix; /* What was probably meant in place of its span; TEXT may be null.  */
};

/* Starts as zeros, but for the first three members.  */
struct diagnostics {
  struct arena *arena;
  const struct source *source;
  struct diagnostic_options options;
  enum fault status;
  VEC(struct diagnostic) list;
  int omitted;  /* How many came after LIST was full.  */
  bool dropped; /* The last is not in LIST, so its notes are not wanted.  */
};

void diag_error(struct diagnostics *diag, enum fault fault, struct span span, const char *format,
                ...) PRINTF_LIKE(4, 5);
/* NAME is in the table of warning.c.  Does nothing unless the options enable it.  */
void diag_warning(struct diagnostics *diag, const char *name, struct span span, const char *format,
                  ...) PRINTF_LIKE(4, 5);

/* Adds to the last error or warning.  Does nothing if SPAN is nowhere, as in the library.  */
void diag_note(struct diagnostics *diag, struct span span, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Offers TEXT, which lasts, in place of SPAN as the cure for the last error or warning.  Does
   nothing if TEXT is null.  */
void diag_fix(struct diagnostics *diag, struct span span, const char *text);

/* Puts all that was collected in order and, unless it is meant for a file, writes it to OUT, which
   has a descriptor.  Returns the exit status: 0 if compilation may go on.  Call it once.  */
int diag_finish(struct diagnostics *diag, FILE *out);

/* After diag_finish.  JSON and SARIF are written even if there is nothing to say.  */
void diag_print(const struct diagnostics *diag, FILE *out);

#endif
