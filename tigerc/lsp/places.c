/* places.c - each analysis has a tree of its own, so an entity is known by where it is declared. */
#include "lsp/places.h"

#include <stdlib.h>
#include <string.h>

const struct occurrence *occurrence_at(const struct query *query) {
  const struct analysis *analysis = query->view.analysis;
  for (int i = 0; i < analysis->index.occurrences.count; i++) {
    const struct occurrence *occurrence = &analysis->index.occurrences.at[i];
    if (occurrence->span.begin <= query->offset && query->offset <= occurrence->span.end &&
        file_of(analysis, occurrence->span) == query->view.file)
      return occurrence;
  }
  return NULL;
}

/* A method's `self' is declared at the method's name.  */
static bool is_same(const struct analysis *of_a, struct entity a, const struct analysis *of_b,
                    struct entity b) {
  struct span at_a = entity_origin(a), at_b = entity_origin(b);
  if (a.kind != b.kind || at_a.begin != at_b.begin || (at_a.at.line == 0) != (at_b.at.line == 0))
    return false;
  if (at_a.at.line == 0)
    return strcmp(entity_name(a).symbol->text, entity_name(b).symbol->text) == 0;
  return strcmp(file_of(of_a, at_a)->identity, file_of(of_b, at_b)->identity) == 0;
}

static int compare_places(const void *left, const void *right) {
  const struct name_place *a = left, *b = right;
  int order = strcmp(a->file->identity, b->file->identity);
  return order != 0 ? order : a->span.begin - b->span.begin;
}

place_vec places_of(const struct query *query, struct entity entity) {
  place_vec places = {0};
  for (const struct document *root = query->documents->first; root != NULL; root = root->next) {
    const struct analysis *analysis = root->analysis;
    if (analysis == NULL)
      continue;
    VEC_EACH(each, analysis->index.occurrences)
      if (is_same(query->view.analysis, entity, analysis, each.entity))
        VEC_PUSH(query->arena, places,
                 (struct name_place){file_of(analysis, each.span), each.span, each.is_declaration});
  }
  if (places.count > 1)
    qsort(places.at, (size_t)places.count, sizeof *places.at, compare_places);
  int kept = 0;
  VEC_EACH(place, places)
    if (kept == 0 || compare_places(&places.at[kept - 1], &place) != 0)
      places.at[kept++] = place;
  places.count = kept;
  return places;
}
