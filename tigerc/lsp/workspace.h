/* workspace.h - keeps the analyses of the open documents, and the editor's diagnostics, fresh.  */
#ifndef TIGERC_LSP_WORKSPACE_H
#define TIGERC_LSP_WORKSPACE_H

#include "lsp/analysis.h"

/* A document, in the analysis that knows most about it: that of an open program that imports it,
   or else its own.  All are null for a file of options, and FILE is after a stop.  */
struct view {
  const struct document *root; /* Whose analysis it is.  */
  struct analysis *analysis;
  struct file_text *file;
};

struct view view_of(const struct documents *documents, const struct document *document);

/* The file IDENTITY has changed, or any may have if that is null.  */
void workspace_touch(const struct documents *documents, const char *identity);

/* Checks what has been touched, and publishes its diagnostics and any others that differ.  */
void workspace_refresh(const struct documents *documents);

#endif
