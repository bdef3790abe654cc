/* features.h - the requests about a document.  Each gives its result, or null for none.  */
#ifndef TIGERC_LSP_FEATURES_H
#define TIGERC_LSP_FEATURES_H

#include "lsp/transport.h"
#include "lsp/workspace.h"

/* What the editor has said that it can take.  */
struct abilities {
  bool markdown, nested_symbols, label_offsets, file_watching;
};

struct query {
  struct arena *arena; /* Lasts for this request.  */
  const struct documents *documents;
  struct abilities abilities;
  const json_t *params;
  const struct document *document;
  struct view view; /* It has a file.  */
  int offset;       /* If the request has a position.  */

  enum error_code error; /* 0 unless it is refused.  */
  const char *reason;
};

static inline json_t *refuse(struct query *query, enum error_code error, const char *reason) {
  query->error = error;
  query->reason = reason;
  return NULL;
}

json_t *hover(struct query *query);
json_t *definition(struct query *query);
json_t *references(struct query *query);
json_t *highlights(struct query *query);
json_t *prepare_rename(struct query *query);
json_t *rename_entity(struct query *query);
json_t *document_symbols(struct query *query);
json_t *signature_help(struct query *query);
json_t *completion(struct query *query);
json_t *code_actions(struct query *query);

#endif
