/* handshake.c - the capabilities of both sides.  */
#include "lsp/handshake.h"

#include <string.h>

static const char *const encodings[] = {
    [ENCODING_UTF16] = "utf-16", [ENCODING_UTF8] = "utf-8", [ENCODING_UTF32] = "utf-32"};

/* PATH is keys with dots between them.  Null if one is missing.  */
static const json_t *find(const json_t *value, const char *path) {
  char copy[128];
  snprintf(copy, sizeof copy, "%s", path);
  for (char *rest = copy; rest != NULL;)
    value = json_object_get(value, strsep(&rest, "."));
  return value;
}

/* The editor lists them with the one that it likes best first.  */
static enum encoding choose_encoding(const json_t *offered) {
  for (size_t i = 0; i < json_array_size(offered); i++)
    for (int encoding = 0; encoding < COUNT_OF(encodings); encoding++)
      if (is_string(json_array_get(offered, i), encodings[encoding]))
        return encoding;
  return ENCODING_UTF16;
}

static json_t *capabilities(enum encoding encoding, bool prepares_rename) {
  enum { SYNC_INCREMENTAL = 2 };
  /* clang-format off */
  return json_pack(
      "{ss s{sb si sb} sb sb sb sb sb so s{s[s]} s{s[sss]} s{s[s]}}",
      "positionEncoding", encodings[encoding],
      "textDocumentSync", "openClose", true, "change", SYNC_INCREMENTAL, "save", true,
      "hoverProvider", true,
      "definitionProvider", true,
      "referencesProvider", true,
      "documentHighlightProvider", true,
      "documentSymbolProvider", true,
      "renameProvider", prepares_rename ? json_pack("{sb}", "prepareProvider", true) : json_true(),
      "completionProvider", "triggerCharacters", ".",
      "signatureHelpProvider", "triggerCharacters", "(", ",", "{",
      "codeActionProvider", "codeActionKinds", "quickfix");
  /* clang-format on */
}

json_t *shake_hands(const json_t *params, struct abilities *abilities, enum encoding *encoding) {
  const json_t *all = find(params, "capabilities"), *document = find(all, "textDocument");
  *encoding = choose_encoding(find(all, "general.positionEncodings"));
  *abilities = (struct abilities){
      has_string(find(document, "hover.contentFormat"), "markdown"),
      json_is_true(find(document, "documentSymbol.hierarchicalDocumentSymbolSupport")),
      json_is_true(find(
          document, "signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport")),
      json_is_true(find(all, "workspace.didChangeWatchedFiles.dynamicRegistration"))};
  return json_pack("{so s{ss ss}}", "capabilities",
                   capabilities(*encoding, json_is_true(find(document, "rename.prepareSupport"))),
                   "serverInfo", "name", "tigerc-lsp", "version", PACKAGE_VERSION);
}

void ask_to_watch_files(void) {
  send_request("watch", "client/registerCapability",
               json_pack("{s[{ss ss s{s[{ss} {ss}]}}]}", "registrations", "id", "files", "method",
                         "workspace/didChangeWatchedFiles", "registerOptions", "watchers",
                         "globPattern", "**/*.{tig,tih}", "globPattern", "**/" FLAGS_FILE));
}
