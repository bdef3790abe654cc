/* documents.c - a list, since an editor has few open.  */
#include "lsp/documents.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lsp/uri.h"

struct document *document_with_uri(const struct documents *documents, const char *uri) {
  struct arena arena = {0};
  const char *path = uri_to_path(&arena, uri);
  struct document *document = documents->first;
  while (document != NULL && strcmp(document->uri, uri) != 0 &&
         (path == NULL || document->path == NULL || strcmp(document->path, path) != 0))
    document = document->next;
  arena_free(&arena);
  return document;
}

struct document *document_with_identity(const struct documents *documents, const char *identity) {
  struct document *document = documents->first;
  while (document != NULL && strcmp(document->identity, identity) != 0)
    document = document->next;
  return document;
}

struct document *document_open(struct documents *documents, const char *uri) {
  struct document *document = document_with_uri(documents, uri);
  if (document != NULL)
    return document;
  struct arena arena = {0};
  document = NEW(&arena, struct document);
  document->uri = arena_printf(&arena, "%s", uri);
  document->path = uri_to_path(&arena, uri);
  document->identity = document->path != NULL ? real_path(&arena, document->path) : document->uri;
  document->arena = arena;
  struct document **link = &documents->first;
  while (*link != NULL)
    link = &(*link)->next;
  return *link = document;
}

void document_close(struct documents *documents, struct document *document) {
  struct document **link = &documents->first;
  while (*link != document)
    link = &(*link)->next;
  *link = document->next;
  json_decref(document->text);
  json_decref(document->published);
  struct arena arena = document->arena;
  arena_free(&arena);
}

/* A new string, or null if CHANGE is malformed.  */
static json_t *changed(const json_t *old, const json_t *change, enum encoding encoding) {
  json_t *new = json_object_get(change, "text"), *range = json_object_get(change, "range");
  if (!json_is_string(new))
    return NULL;
  if (range == NULL || json_is_null(range))
    return json_incref(new);

  struct arena arena = {0};
  struct text text =
      text_new(&arena, json_string_value(old), (int)json_string_length(old), 0, encoding);
  json_t *result = NULL;
  int begin, end;
  if (text_offsets(&text, range, &begin, &end)) {
    size_t length = (size_t)(text.length - (end - begin)) + json_string_length(new);
    char *bytes = arena_alloc(&arena, length), *next = mempcpy(bytes, text.bytes, (size_t)begin);
    next = mempcpy(next, json_string_value(new), json_string_length(new));
    memcpy(next, text.bytes + end, (size_t)(text.length - end));
    result = json_stringn_nocheck(bytes, length);
  }
  arena_free(&arena);
  return result;
}

bool document_change(const struct documents *documents, struct document *document,
                     const json_t *changes) {
  json_t *text = json_is_array(changes) ? json_incref(document->text) : NULL;
  for (size_t i = 0; text != NULL && i < json_array_size(changes); i++) {
    json_t *next = changed(text, json_array_get(changes, i), documents->encoding);
    json_decref(text);
    text = next;
  }
  if (text == NULL)
    return false;
  json_decref(document->text);
  document->text = text;
  return true;
}

/* To read a device or a pipe could take for ever, or take the editor's own messages.  */
bool documents_have(const struct documents *documents, struct arena *arena, const char *path) {
  struct stat status;
  return document_with_identity(documents, real_path(arena, path)) != NULL ||
         (stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, R_OK) == 0);
}

struct source document_source(const struct document *document, struct arena *arena) {
  size_t length = json_string_length(document->text);
  const char *name = arena_printf(arena, "%s", document->path ? document->path : "untitled");
  if (length > (size_t)SOURCE_MOST_MEBIBYTES << 20)
    fatal_error("'%s' is larger than the limit of %d MiB", name, SOURCE_MOST_MEBIBYTES);
  return (struct source){name, arena_copy(arena, json_string_value(document->text), length + 1),
                         .length = (int)length};
}

struct source documents_read(const struct documents *documents, struct arena *arena,
                             const char *path) {
  const struct document *document = document_with_identity(documents, real_path(arena, path));
  if (document == NULL)
    return source_read(arena, path);
  struct source source = document_source(document, arena);
  source.name = path;
  return source;
}
