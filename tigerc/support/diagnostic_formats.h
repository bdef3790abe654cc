/* diagnostic_formats.h - the writers of diagnostics, one to a file, and what they share.  */
#ifndef TIGERC_SUPPORT_DIAGNOSTIC_FORMATS_H
#define TIGERC_SUPPORT_DIAGNOSTIC_FORMATS_H

#include "support/diagnostic.h"

void diag_print_text(const struct diagnostics *diag, FILE *out);
void diag_print_json(const struct diagnostics *diag, FILE *out);
void diag_print_sarif(const struct diagnostics *diag, FILE *out);

const char *severity_name(enum severity severity);

/* A long line is cut to this many bytes on either side of the caret.  */
enum { EXCERPT_REACH = 120 };

#endif
