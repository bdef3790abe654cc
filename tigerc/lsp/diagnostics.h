/* diagnostics.h - the compiler's diagnostics in the protocol's form.  */
#ifndef TIGERC_LSP_DIAGNOSTICS_H
#define TIGERC_LSP_DIAGNOSTICS_H

#include "lsp/documents.h"

/* An array.  DOCUMENT has an analysis.  */
json_t *diagnostics_of(const struct documents *documents, const struct document *document);

#endif
