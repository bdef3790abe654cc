/* workspace.c - an edit is checked at once, so its diagnostics come before the next answer.  */
#include "lsp/workspace.h"

#include <string.h>

#include "lsp/diagnostics.h"
#include "lsp/transport.h"
#include "support/path.h"

static bool imports(const struct document *importer, const struct document *document) {
  return importer->analysis != NULL && strcmp(importer->identity, document->identity) != 0 &&
         analysis_file(importer->analysis, document->identity) != NULL;
}

static bool is_imported(const struct documents *documents, const struct document *document) {
  for (const struct document *other = documents->first; other != NULL; other = other->next)
    if (imports(other, document))
      return true;
  return false;
}

static struct view view_from(const struct document *root, const struct document *document) {
  if (root->analysis == NULL)
    return (struct view){0};
  return (struct view){root, root->analysis, analysis_file(root->analysis, document->identity)};
}

struct view view_of(const struct documents *documents, const struct document *document) {
  for (const struct document *root = documents->first; root != NULL; root = root->next)
    if (imports(root, document) && !is_imported(documents, root))
      return view_from(root, document);
  return view_from(document, document);
}

void workspace_touch(const struct documents *documents, const char *identity) {
  for (struct document *document = documents->first; document != NULL; document = document->next)
    document->is_stale |= identity == NULL || document->analysis == NULL ||
                          analysis_depends_on(document->analysis, identity);
}

static void publish(const struct documents *documents, struct document *document) {
  json_t *diagnostics = diagnostics_of(documents, document);
  if (document->is_stale || !json_equal(diagnostics, document->published))
    send_notification("textDocument/publishDiagnostics",
                      json_pack("{ss sI sO}", "uri", document->uri, "version", document->version,
                                "diagnostics", diagnostics));
  json_decref(document->published);
  document->published = diagnostics;
}

void workspace_refresh(const struct documents *documents) {
  for (struct document *document = documents->first; document != NULL; document = document->next)
    if (document->is_stale && strcmp(path_name(document->identity), FLAGS_FILE) != 0) {
      analysis_free(document->analysis);
      document->analysis = analyse(documents, document, NULL);
    }
  for (struct document *document = documents->first; document != NULL; document = document->next) {
    if (document->analysis != NULL)
      publish(documents, document);
    document->is_stale = false;
  }
}
