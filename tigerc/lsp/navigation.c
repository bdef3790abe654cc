/* navigation.c - hover, definition and references.  */
#include <string.h>

#include "lsp/describe.h"
#include "lsp/places.h"

static bool is_under_cursor(const struct query *query, struct span span) {
  return span.begin <= query->offset && query->offset < span.end &&
         file_of(query->view.analysis, span) == query->view.file;
}

static json_t *hover_with(const struct query *query, struct span span, const char *words) {
  bool markdown = query->abilities.markdown;
  return json_pack("{s{ss so} so}", "contents", "kind", markdown ? "markdown" : "plaintext",
                   "value", json_sprintf(markdown ? "```tiger\n%s\n```" : "%s", words), "range",
                   text_range(&query->view.file->text, span.begin, span.end));
}

/* The innermost whose literal, operator or keyword is under the cursor, or null.  */
static const struct exp *exp_at(const struct query *query) {
  const struct exp *found = NULL;
  VEC_EACH(exp, query->view.analysis->index.exps)
    if (is_under_cursor(query, exp->point))
      found = exp;
  return found;
}

json_t *hover(struct query *query) {
  const struct occurrence *name = occurrence_at(query);
  if (name != NULL)
    return hover_with(query, name->span, describe(query->arena, name->entity));
  const struct exp *exp = exp_at(query);
  if (exp == NULL || exp->type->kind == TYPE_ERROR)
    return NULL;
  return hover_with(query, exp->span, type_text(exp->type));
}

json_t *definition(struct query *query) {
  const struct analysis *analysis = query->view.analysis;
  const struct occurrence *name = occurrence_at(query);
  struct span span = name != NULL ? entity_name(name->entity).span : (struct span){0};
  VEC_EACH(import, analysis->index.imports)
    if (import->source != NULL && is_under_cursor(query, import->path.span))
      span = (struct span){.at = source_whole(import->source).at};
  return span.at.line == 0 ? NULL : location_in(file_of(analysis, span), span);
}

json_t *references(struct query *query) {
  const struct occurrence *name = occurrence_at(query);
  if (name == NULL)
    return NULL;
  const json_t *context = json_object_get(query->params, "context");
  bool wants_declarations = !json_is_false(json_object_get(context, "includeDeclaration"));
  place_vec places = places_of(query, name->entity);
  json_t *list = json_array();
  VEC_EACH(place, places)
    if (wants_declarations || !place.is_declaration)
      json_array_append_new(list, location_in(place.file, place.span));
  return list;
}

json_t *highlights(struct query *query) {
  const struct occurrence *name = occurrence_at(query);
  if (name == NULL)
    return NULL;
  place_vec places = places_of(query, name->entity);
  json_t *list = json_array();
  VEC_EACH(place, places)
    if (strcmp(place.file->identity, query->document->identity) == 0)
      json_array_append_new(
          list, json_pack("{so}", "range",
                          text_range(&place.file->text, place.span.begin, place.span.end)));
  return list;
}
