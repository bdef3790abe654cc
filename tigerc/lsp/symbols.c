/* symbols.c - the outline of a document.  */
#include <ctype.h>

#include "lsp/describe.h"
#include "lsp/features.h"

/* Editors, and Jansson, recurse on the depth.  What is deeper is listed at this one.  */
enum { DEEPEST_SYMBOL = 32 };

struct entry {
  json_t *children; /* Where those inside it go.  Null if it is not shown.  */
  int depth;
};

/* The tree has no span for a keyword before a name.  */
static int start_of(const struct text *text, struct entity entity) {
  int name = entity_name(entity).span.begin, at = name;
  if (entity.kind == ENTITY_FUNCTION)
    return entity.function->span.begin;
  while (entity.kind != ENTITY_FIELD && at > 0 && isspace((unsigned char)text->bytes[at - 1]))
    at--;
  int keyword_end = at;
  while (at > 0 && is_word_byte(text->bytes[at - 1]))
    at--;
  return at < keyword_end ? at : name;
}

/* Nor for a closing brace.  */
static int end_of(const struct text *text, const struct declaration *declaration) {
  struct entity entity = declaration->entity;
  int at = declaration->end;
  if (entity.kind != ENTITY_TYPE ||
      (entity.type->kind != TYPE_DEC_RECORD && entity.type->kind != TYPE_DEC_CLASS))
    return at;
  while (isspace((unsigned char)text->bytes[at]) || text->bytes[at] == '=' ||
         text->bytes[at] == '{')
    at++;
  return text->bytes[at] == '}' ? at + 1 : declaration->end;
}

static json_t *new_symbol(const struct query *query, const struct declaration *declaration) {
  struct text *text = &query->view.file->text;
  struct entity entity = declaration->entity;
  struct name name = entity_name(entity);
  json_t *range = text_range(text, start_of(text, entity), end_of(text, declaration));
  json_t *symbol = json_pack("{ss si}", "name", name.symbol->text, "kind", kinds_of(entity).symbol);
  if (query->abilities.nested_symbols) {
    json_object_set_new(symbol, "detail", json_string(describe(query->arena, entity)));
    json_object_set_new(symbol, "range", range);
    json_object_set_new(symbol, "selectionRange", text_range(text, name.span.begin, name.span.end));
    json_object_set_new(symbol, "children", json_array());
    return symbol;
  }
  json_object_set_new(symbol, "location",
                      json_pack("{ss so}", "uri", query->document->uri, "range", range));
  if (declaration->parent >= 0) {
    struct entity parent = query->view.analysis->index.declarations.at[declaration->parent].entity;
    json_object_set_new(symbol, "containerName", json_string(entity_name(parent).symbol->text));
  }
  return symbol;
}

json_t *document_symbols(struct query *query) {
  const struct analysis *analysis = query->view.analysis;
  struct entry *entries = NEW_ARRAY(query->arena, struct entry, analysis->index.declarations.count);
  struct entry top = {.children = json_array()};
  int last = -1; /* A file that is imported again repeats itself.  */
  VEC_EACH(declaration, analysis->index.declarations) {
    struct span span = entity_name(declaration.entity).span;
    if (span.begin <= last || file_of(analysis, span) != query->view.file)
      continue;
    last = span.begin;
    bool is_inner = declaration.parent >= 0 && entries[declaration.parent].children != NULL;
    struct entry parent = is_inner ? entries[declaration.parent] : top;
    json_t *symbol = new_symbol(query, &declaration);
    json_array_append_new(parent.children, symbol);
    bool nests = query->abilities.nested_symbols && parent.depth < DEEPEST_SYMBOL;
    entries[declaration_index] =
        nests ? (struct entry){json_object_get(symbol, "children"), parent.depth + 1} : parent;
  }
  return top.children;
}
