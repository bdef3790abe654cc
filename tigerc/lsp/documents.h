/* documents.h - the texts that the editor has open.  */
#ifndef TIGERC_LSP_DOCUMENTS_H
#define TIGERC_LSP_DOCUMENTS_H

#include "lsp/text.h"

struct document {
  struct document *next;
  struct arena arena; /* Its own.  */
  const char *uri;
  const char *path;     /* Null unless it is a file.  */
  const char *identity; /* The real path, or else the URI.  */
  json_int_t version;
  json_t *text;              /* A string.  */
  struct analysis *analysis; /* Null for a file of options.  */
  json_t *published;         /* Its last diagnostics.  */
  bool is_stale;             /* ANALYSIS is to be made again.  */
};

struct documents {
  struct document *first;
  enum encoding encoding;
};

/* Both give null if there is none.  */
struct document *document_with_uri(const struct documents *documents, const char *uri);
struct document *document_with_identity(const struct documents *documents, const char *identity);

/* The one of that URI, which is new and has no text if it was not open.  */
struct document *document_open(struct documents *documents, const char *uri);
/* Its analysis must have been freed.  */
void document_close(struct documents *documents, struct document *document);

/* Applies the CHANGES of a `didChange'.  If one is malformed, it applies none and gives false.  */
bool document_change(const struct documents *documents, struct document *document,
                     const json_t *changes);

/* Whether PATH is open, or is a regular file that can be read; and its text, in ARENA.  */
bool documents_have(const struct documents *documents, struct arena *arena, const char *path);
struct source documents_read(const struct documents *documents, struct arena *arena,
                             const char *path);
struct source document_source(const struct document *document, struct arena *arena);

#endif
