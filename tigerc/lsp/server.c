/* server.c - the life of a session, and which function answers which message.  */
#include "lsp/server.h"

#include <stdlib.h>
#include <string.h>

#include "lsp/features.h"
#include "lsp/handshake.h"

struct server {
  enum { STARTING, RUNNING, SHUT_DOWN } state;
  bool has_exited;
  struct documents documents;
  struct abilities abilities;
};

/* Null unless VALUE is a string with no NUL in it.  */
static const char *c_string(const json_t *value) {
  const char *text = json_string_value(value);
  return text != NULL && strlen(text) == json_string_length(value) ? text : NULL;
}

static const json_t *of_document(const json_t *params, const char *key) {
  return json_object_get(json_object_get(params, "textDocument"), key);
}

/* Null unless PARAMS name one that is open.  */
static struct document *document_in(const struct server *server, const json_t *params) {
  const char *uri = c_string(of_document(params, "uri"));
  return uri != NULL ? document_with_uri(&server->documents, uri) : NULL;
}

/* Notifications.  Each says whether its parameters were sound.  */

static void has_changed(struct server *server, struct document *document, const json_t *params) {
  document->version = json_integer_value(of_document(params, "version"));
  document->is_stale = true;
  workspace_touch(&server->documents, document->identity);
  workspace_refresh(&server->documents);
}

static bool did_open(struct server *server, const json_t *params) {
  const char *uri = c_string(of_document(params, "uri"));
  json_t *text = json_object_get(json_object_get(params, "textDocument"), "text");
  if (uri == NULL || !json_is_string(text))
    return false;
  struct document *document = document_open(&server->documents, uri);
  json_decref(document->text);
  document->text = json_incref(text);
  has_changed(server, document, params);
  return true;
}

static bool did_change(struct server *server, const json_t *params) {
  struct document *document = document_in(server, params);
  if (document == NULL ||
      !document_change(&server->documents, document, json_object_get(params, "contentChanges")))
    return false;
  has_changed(server, document, params);
  return true;
}

static void forget(struct server *server, struct document *document) {
  analysis_free(document->analysis);
  document_close(&server->documents, document);
}

static bool did_close(struct server *server, const json_t *params) {
  struct document *document = document_in(server, params);
  if (document == NULL)
    return false;
  send_notification("textDocument/publishDiagnostics",
                    json_pack("{ss s[]}", "uri", document->uri, "diagnostics"));
  workspace_touch(&server->documents, document->identity);
  forget(server, document);
  workspace_refresh(&server->documents);
  return true;
}

/* An editor that watches no files has a way to make the server look at the disk again.  */
static bool did_save(struct server *server, const json_t *params) {
  (void)params;
  workspace_touch(&server->documents, NULL);
  workspace_refresh(&server->documents);
  return true;
}

static bool initialized(struct server *server, const json_t *params) {
  (void)params;
  if (server->abilities.file_watching)
    ask_to_watch_files();
  return true;
}

static const struct {
  const char *method;
  bool (*take)(struct server *server, const json_t *params);
} notifications[] = {
    {"initialized", initialized},           {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change}, {"textDocument/didClose", did_close},
    {"textDocument/didSave", did_save},     {"workspace/didChangeWatchedFiles", did_save},
};

/* A notification has no answer, so a bad one is only logged.  */
static void take_notification(struct server *server, const char *method, const json_t *params) {
  enum { LOG_ERROR = 1 };
  server->has_exited = strcmp(method, "exit") == 0;
  for (int i = 0; i < COUNT_OF(notifications) && server->state == RUNNING; i++)
    if (strcmp(method, notifications[i].method) == 0 && !notifications[i].take(server, params))
      send_notification(
          "window/logMessage",
          json_pack("{si ss+}", "type", LOG_ERROR, "message", method,
                    " is ignored: its parameters are malformed, or the document is not open"));
}

/* Requests.  */

static const struct feature {
  const char *method;
  json_t *(*answer)(struct query *query);
  bool has_position;
} features[] = {
    {"textDocument/codeAction", code_actions, false},
    {"textDocument/completion", completion, true},
    {"textDocument/definition", definition, true},
    {"textDocument/documentHighlight", highlights, true},
    {"textDocument/documentSymbol", document_symbols, false},
    {"textDocument/hover", hover, true},
    {"textDocument/prepareRename", prepare_rename, true},
    {"textDocument/references", references, true},
    {"textDocument/rename", rename_entity, true},
    {"textDocument/signatureHelp", signature_help, true},
};

static json_t *answer(const struct feature *feature, struct query *query) {
  if (query->document == NULL)
    return refuse(query, INVALID_PARAMS, "'textDocument' must name a document that is open");
  query->view = view_of(query->documents, query->document);
  if (query->view.file == NULL)
    return NULL;
  query->offset = text_offset(&query->view.file->text, json_object_get(query->params, "position"));
  if (feature->has_position && query->offset < 0)
    return refuse(query, INVALID_PARAMS, "'position' must have a line and a character, from 0");
  return feature->answer(query);
}

static void take_query(struct server *server, json_t *id, const char *method,
                       const json_t *params) {
  const struct feature *feature = features;
  while (feature < features + COUNT_OF(features) && strcmp(feature->method, method) != 0)
    feature++;
  struct arena arena = {0};
  struct query query = {&arena, &server->documents, server->abilities, params,
                        .document = document_in(server, params)};
  json_t *result = feature < features + COUNT_OF(features)
                       ? answer(feature, &query)
                       : refuse(&query, METHOD_NOT_FOUND,
                                arena_printf(&arena, "there is no method '%s'", method));
  if (query.error != 0)
    send_error(id, query.error, query.reason);
  else
    send_result(id, result);
  arena_free(&arena);
}

static void take_request(struct server *server, json_t *id, const char *method,
                         const json_t *params) {
  bool initializes = strcmp(method, "initialize") == 0;
  if (server->state == STARTING && !initializes) {
    send_error(id, SERVER_NOT_INITIALIZED, "the first request must be 'initialize'");
  } else if (server->state == STARTING && !json_is_object(params)) {
    send_error(id, INVALID_PARAMS, "'initialize' needs an object");
  } else if (server->state == STARTING) {
    server->state = RUNNING;
    send_result(id, shake_hands(params, &server->abilities, &server->documents.encoding));
  } else if (server->state == SHUT_DOWN) {
    send_error(id, INVALID_REQUEST, "the server has been shut down");
  } else if (initializes) {
    send_error(id, INVALID_REQUEST, "the server is already initialized");
  } else if (strcmp(method, "shutdown") == 0) {
    server->state = SHUT_DOWN;
    send_result(id, NULL);
  } else {
    take_query(server, id, method, params);
  }
}

static void take(struct server *server, const json_t *message) {
  json_t *id = json_object_get(message, "id");
  const json_t *params = json_object_get(message, "params");
  const char *method = c_string(json_object_get(message, "method"));
  const char *version = c_string(json_object_get(message, "jsonrpc"));
  bool has_sound_id = json_is_number(id) || json_is_string(id);
  bool is_response = json_object_get(message, "method") == NULL && id != NULL &&
                     (json_object_get(message, "result") || json_object_get(message, "error"));
  if (is_response)
    return;
  if (method == NULL || version == NULL || strcmp(version, "2.0") != 0 || (id && !has_sound_id))
    send_error(has_sound_id ? id : NULL, INVALID_REQUEST, "this is not a JSON-RPC 2.0 request");
  else if (id == NULL)
    take_notification(server, method, params);
  else
    take_request(server, id, method, params);
}

int serve(void) {
  struct server server = {0};
  FILE *in = transport_open();
  for (json_t *message; !server.has_exited && (message = transport_receive(in)) != NULL;) {
    take(&server, message);
    json_decref(message);
  }
  fclose(in);
  while (server.documents.first != NULL)
    forget(&server, server.documents.first);
  return server.state == SHUT_DOWN ? EXIT_SUCCESS : EXIT_FAILURE;
}
