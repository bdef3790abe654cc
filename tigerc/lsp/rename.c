/* rename.c - makes the change on a copy, and offers it only if every name there means what it did.
   So it needs no second account of the rules of scope.  */
#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "front/lexer.h"
#include "lsp/places.h"

struct renaming {
  struct experiment experiment;
  place_vec places;
  const char *name;
  int growth; /* Of each place.  */
};

/* What may be renamed.  */

/* Null if there is none.  */
static const char *obstacle_to(struct arena *arena, struct entity entity) {
  struct name name = entity_name(entity);
  const char *text = name.symbol->text;
  if (name.span.at.line == 0)
    return arena_printf(arena, "'%s' belongs to the library, and cannot be renamed", text);
  if (entity.kind == ENTITY_SELF || strcmp(text, "_main") == 0)
    return arena_printf(arena, "'%s' is a name that the language fixes", text);
  if (entity.kind == ENTITY_FUNCTION && entity.function->body == NULL)
    return arena_printf(arena, "'%s' is a primitive, and its name says which one", text);
  return NULL;
}

/* Null if the request is refused, or there is none.  */
static const struct occurrence *subject_of(struct query *query) {
  const struct occurrence *name = occurrence_at(query);
  const char *obstacle = name != NULL ? obstacle_to(query->arena, name->entity) : NULL;
  if (obstacle == NULL)
    return name;
  refuse(query, REQUEST_FAILED, obstacle);
  return NULL;
}

json_t *prepare_rename(struct query *query) {
  const struct occurrence *name = subject_of(query);
  if (name == NULL)
    return NULL;
  return json_pack("{so ss}", "range",
                   text_range(&query->view.file->text, name->span.begin, name->span.end),
                   "placeholder", entity_name(name->entity).symbol->text);
}

/* What it may be called.  */

static bool is_name(const char *text, size_t length) {
  for (size_t i = 0; i < length; i++)
    if (!is_word_byte(text[i]))
      return false;
  return isalpha((unsigned char)text[0]);
}

static void note_kind(void *kind, const struct token *token) {
  *(yytoken_kind_t *)kind = token->kind;
}

static bool is_keyword(const char *name, dialect rules) {
  struct source source = {"", name, (int)strlen(name), .rules = rules};
  struct span all = source_whole(&source);
  yytoken_kind_t kind = TOKEN_ID;
  lexer_scan(&source, &all, 1, note_kind, &kind);
  return kind != TOKEN_ID;
}

/* Fields and members hide nothing of the library's.  */
static bool is_predefined(const char *name, struct entity entity, dialect rules) {
  if (entity.kind == ENTITY_TYPE)
    return strcmp(name, "int") == 0 || strcmp(name, "string") == 0 ||
           (strcmp(name, "Object") == 0 && (rules & RULE_OBJECTS) != 0);
  if (entity.kind == ENTITY_FIELD || (entity.kind == ENTITY_FUNCTION && entity.function->member))
    return false;
  for (int id = 0; id < LIBRARY_COUNT; id++)
    if ((library[id].flags & LIBRARY_HIDDEN) == 0 && strcmp(library[id].name, name) == 0)
      return true;
  return false;
}

/* Null if it is sound.  A prelude has keywords that the program may lack.  */
static const char *fault_of(const struct query *query, const json_t *string, struct entity entity) {
  const char *name = json_string_value(string);
  const struct source *first = query->view.analysis->compilation.program->source;
  dialect rules = first->rules | source_at(first, entity_origin(entity).at.line)->rules;
  if (!is_name(name, json_string_length(string)))
    return "a name is a letter, and then letters, digits and '_'";
  if (is_keyword(name, rules))
    return arena_printf(query->arena, "'%s' is a keyword", name);
  if (strcmp(name, entity_name(entity).symbol->text) != 0 && is_predefined(name, entity, rules))
    return arena_printf(query->arena, "'%s' is a name of the library", name);
  return NULL;
}

/* The experiment.  */

/* How many places come before OFFSET in the file IDENTITY, with those of earlier files.  */
static int places_before(const place_vec *places, const char *identity, int offset) {
  int low = 0, high = places->count;
  while (low < high) {
    int middle = low + (high - low) / 2;
    int order = strcmp(places->at[middle].file->identity, identity);
    if (order < 0 || (order == 0 && places->at[middle].span.begin < offset))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static int change(const struct experiment *experiment, struct arena *arena, const char *identity,
                  struct source *source) {
  const struct renaming *renaming = (const struct renaming *)experiment;
  int first = places_before(&renaming->places, identity, 0);
  int last = places_before(&renaming->places, identity, source->length), done = 0;
  int64_t length = source->length + (int64_t)(last - first) * renaming->growth;
  if (length > SOURCE_MOST_MEBIBYTES << 20)
    fatal_error("'%s' would be larger than the limit of %d MiB", identity, SOURCE_MOST_MEBIBYTES);
  char *text = arena_alloc(arena, (size_t)length + 1), *end = text;
  for (int i = first; i < last; i++) {
    struct name_place place = renaming->places.at[i];
    if (place.file->text.length != source->length)
      fatal_error("'%s' has changed on disk", identity);
    end = mempcpy(end, source->text + done, (size_t)(place.span.begin - done));
    end = stpcpy(end, renaming->name);
    done = place.span.end;
  }
  memcpy(end, source->text + done, (size_t)(source->length - done));
  source->text = text;
  source->length = (int)length;
  return -1;
}

/* Whether the span OLD of BEFORE has become the span NEW of AFTER.  */
static bool has_become(const struct renaming *renaming, const struct analysis *before,
                       struct span old, const struct analysis *after, struct span new) {
  if (old.at.line != new.at.line || old.at.line == 0)
    return old.at.line == new.at.line;
  const char *identity = file_of(before, old)->identity;
  int passed = places_before(&renaming->places, identity, old.begin) -
               places_before(&renaming->places, identity, 0);
  return strcmp(identity, file_of(after, new)->identity) == 0 &&
         new.begin == old.begin + passed * renaming->growth;
}

/* Null if all is as it was.  */
static const char *difference(struct arena *arena, const struct renaming *renaming,
                              const struct analysis *before, const struct analysis *after) {
  if (after->outcome.has_stopped)
    return arena_printf(arena, "%s", after->outcome.message);
  bool is_same =
      before->index.occurrences.count == after->index.occurrences.count &&
      before->compilation.diagnostics.list.count >= after->compilation.diagnostics.list.count;
  for (int i = 0; is_same && i < before->index.occurrences.count; i++) {
    struct occurrence old = before->index.occurrences.at[i], now = after->index.occurrences.at[i];
    is_same =
        old.entity.kind == now.entity.kind &&
        has_become(renaming, before, old.span, after, now.span) &&
        has_become(renaming, before, entity_origin(old.entity), after, entity_origin(now.entity));
  }
  return is_same ? NULL
                 : arena_printf(arena,
                                "'%s' would clash with another '%s', or change what a name means",
                                renaming->name, renaming->name);
}

static bool is_touched(const struct analysis *analysis, const place_vec *places) {
  VEC_EACH(file, analysis->files)
    if (places_before(places, file->identity, 0) < places_before(places, file->identity, INT_MAX))
      return true;
  return false;
}

/* Null if it does none.  A file that an open program imports is judged as part of that.  */
static const char *harm_of(const struct query *query, const struct renaming *renaming) {
  const struct documents *documents = query->documents;
  const char *harm = NULL;
  for (const struct document *root = documents->first; root && !harm; root = root->next) {
    if (view_of(documents, root).root != root || !is_touched(root->analysis, &renaming->places))
      continue;
    struct renaming nothing = {.experiment.change = change};
    struct analysis *before = analyse(documents, root, &nothing.experiment);
    struct analysis *after = analyse(documents, root, &renaming->experiment);
    harm = difference(query->arena, renaming, before, after);
    analysis_free(before);
    analysis_free(after);
  }
  return harm;
}

json_t *rename_entity(struct query *query) {
  const json_t *new_name = json_object_get(query->params, "newName");
  if (!json_is_string(new_name))
    return refuse(query, INVALID_PARAMS, "'newName' must be a string");
  const struct occurrence *name = subject_of(query);
  if (name == NULL)
    return query->error != 0 ? NULL
                             : refuse(query, REQUEST_FAILED, "there is no name here to rename");
  const char *fault = fault_of(query, new_name, name->entity);
  if (fault != NULL)
    return refuse(query, REQUEST_FAILED, fault);

  struct renaming renaming = {{change},
                              places_of(query, name->entity),
                              json_string_value(new_name),
                              (int)json_string_length(new_name) -
                                  (name->span.end - name->span.begin)};
  const char *harm = harm_of(query, &renaming);
  if (harm != NULL)
    return refuse(query, REQUEST_FAILED, harm);
  json_t *changes = json_object();
  VEC_EACH(place, renaming.places) {
    if (json_object_get(changes, place.file->uri) == NULL)
      json_object_set_new(changes, place.file->uri, json_array());
    json_array_append_new(json_object_get(changes, place.file->uri),
                          json_pack("{so ss}", "range",
                                    text_range(&place.file->text, place.span.begin, place.span.end),
                                    "newText", renaming.name));
  }
  return json_pack("{so}", "changes", changes);
}
