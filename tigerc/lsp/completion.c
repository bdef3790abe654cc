/* completion.c - checks the text with a name typed at the cursor, and sees what that is taken for.
   So the checker's own scopes say what may stand there.  */
#include <ctype.h>
#include <string.h>

#include "front/members.h"
#include "front/syntax_error.h"
#include "lsp/describe.h"
#include "lsp/features.h"

/* It makes a name of any start of a word, even of a keyword, and keeps it from what follows.  */
#define TYPED "x_ "

enum { KIND_KEYWORD = 14 };

/* With more to offer, only the names that start as the word does are sent.  */
enum { MOST_ITEMS = 1000 };

struct probe {
  struct experiment experiment;
  struct view view;
  int offset;
};

/* Only the bodies that the cursor is in, or just after, bear on the answer.  To blank the others
   saves most of the time.  */
static void blank_bodies(const struct probe *probe, char *text) {
  int near = probe->offset, done = 0;
  while (near > 0 && isspace((unsigned char)text[near - 1]))
    near--;
  VEC_EACH(declaration, probe->view.analysis->index.declarations) {
    const struct function *function = declaration.entity.function;
    if (declaration.entity.kind != ENTITY_FUNCTION || function->body == NULL ||
        function->role == ROLE_ATTRIBUTE)
      continue;
    struct span body = function->body->span;
    if (body.begin < done || (function->span.begin <= probe->offset && near <= body.end) ||
        file_of(probe->view.analysis, body) != probe->view.file)
      continue;
    for (done = body.begin; done < body.end; done++)
      text[done] = isspace((unsigned char)text[done]) ? text[done] : ' ';
  }
}

static int type_name(const struct experiment *experiment, struct arena *arena, const char *identity,
                     struct source *source) {
  const struct probe *probe = (const struct probe *)experiment;
  if (strcmp(identity, probe->view.file->identity) != 0)
    return -1;
  char *text = arena_alloc(arena, (size_t)source->length + sizeof TYPED);
  blank_bodies(probe, memcpy(text, source->text, (size_t)source->length));
  char *cursor = text + probe->offset;
  memmove(cursor + strlen(TYPED), cursor, (size_t)(source->length - probe->offset));
  memcpy(cursor, TYPED, strlen(TYPED));
  source->text = text;
  source->length += (int)strlen(TYPED);
  return probe->offset;
}

/* What is offered.  */

struct offer {
  struct arena *arena;
  const struct analysis *analysis;
  const struct file_text *file;
  int offset;
  struct token previous, word; /* The last two tokens that start at or before the cursor.  */
  VEC(struct entity) entities; /* The likeliest first.  */
  token_set keywords;
};

static bool is_word(const struct offer *offer, const struct name *name) {
  return name->span.begin == offer->word.span.begin && name->span.end == offer->word.span.end &&
         file_of(offer->analysis, name->span) == offer->file;
}

static void offer_function(struct offer *offer, const struct function *function) {
  VEC_PUSH(offer->arena, offer->entities, (struct entity){ENTITY_FUNCTION, .function = function});
}

/* GIVEN is null after a dot, and otherwise holds the fields that a new record has already.  */
static void offer_fields(struct offer *offer, const struct type *type,
                         const field_init_vec *given) {
  if (type->kind == TYPE_CLASS) {
    const_function_vec members = members_all(offer->arena, type->class->known);
    VEC_EACH(member, members)
      offer_function(offer, member);
  }
  if (type->kind != TYPE_RECORD)
    return;
  bool *is_given =
      NEW_ARRAY(offer->arena, bool, offer->analysis->compilation.program->symbols.count);
  for (int i = 0; given != NULL && i < given->count; i++)
    is_given[given->at[i].name.symbol->id] = true;
  for (int i = 0; i < type->fields.count; i++)
    if (!is_given[type->fields.at[i].name->id])
      VEC_PUSH(offer->arena, offer->entities,
               (struct entity){ENTITY_FIELD, .field = &type->fields.at[i]});
}

/* Whether the word is the name of a field or a member in EXP.  */
static bool offer_parts(struct offer *offer, const struct exp *exp) {
  if (exp->kind == EXP_FIELD && is_word(offer, &exp->field.name)) {
    offer_fields(offer, exp->field.record->type, NULL);
    return true;
  }
  if (exp_is_extension(exp, EXTENSION_METHOD) && is_word(offer, &exp->extension->name)) {
    offer_fields(offer, exp->extension->subject->type, NULL);
    return true;
  }
  for (int i = 0; exp->kind == EXP_RECORD && i < exp->record.fields.count; i++)
    if (is_word(offer, &exp->record.fields.at[i].name)) {
      offer_fields(offer, exp->type, &exp->record.fields);
      return true;
    }
  return false;
}

/* An expression may start with the name of a record type or an array type.  */
static bool fits(const struct offer *offer, const struct binding *binding, enum meaning wanted) {
  if (binding->meaning != MEANS_TYPE)
    return wanted != MEANS_TYPE;
  enum type_kind kind = binding->type->type->kind;
  if (token_in(offer->previous.kind, TOKEN_BIT(TOKEN_NEW) | TOKEN_BIT(TOKEN_EXTENDS)))
    return kind == TYPE_CLASS;
  return wanted == MEANS_TYPE || kind == TYPE_RECORD || kind == TYPE_ARRAY;
}

static token_set keywords_of(dialect rules) {
  token_set keywords = tokens_in_dialect(TOKEN_RANGE(TOKEN_ARRAY, TOKEN_WHILE), rules);
  if ((rules & RULE_OBJECTS) == 0)
    keywords &= ~(TOKEN_BIT(TOKEN_EXTENDS) | TOKEN_BIT(TOKEN_METHOD));
  return keywords;
}

static token_set keywords_after(yytoken_kind_t previous, const struct uses *uses) {
  token_set of_types = TOKEN_BIT(TOKEN_ARRAY) | TOKEN_BIT(TOKEN_CLASS);
  if (uses->is_at_name && uses->wanted == MEANS_TYPE)
    return previous == TOKEN_EQ ? of_types : 0;
  if (token_in(previous, EXPRESSION_ENDERS | TOKEN_BIT(TOKEN_ARRAY)))
    return ~TOKEN_BIT(TOKEN_ARRAY);
  if (uses->is_at_name)
    return EXPRESSION_STARTERS | (previous == TOKEN_EOF ? DECLARATION_TOKENS : 0);
  if (previous == TOKEN_LET || previous == TOKEN_EOF)
    return DECLARATION_TOKENS | TOKEN_BIT(TOKEN_IN);
  return previous == TOKEN_LBRACE ? TOKEN_BIT(TOKEN_VAR) | TOKEN_BIT(TOKEN_METHOD) : 0;
}

/* Whether the word is where something gets its name.  */
static bool is_new_name(const struct offer *offer) {
  VEC_EACH(each, offer->analysis->index.occurrences)
    if (each.is_declaration && is_word(offer, &(struct name){.span = each.span}))
      return true;
  return false;
}

static void make_offer(struct offer *offer) {
  const struct uses *uses = offer->analysis->compilation.program->uses;
  token_vec tokens = tokens_before(
      offer->arena, offer->file, (struct span){.end = offer->file->text.length}, offer->offset + 1);
  if (tokens.count > 0)
    offer->word = VEC_POP(tokens);
  if (tokens.count > 0)
    offer->previous = VEC_POP(tokens);
  if (offer->word.kind != TOKEN_ID || offer->word.span.end <= offer->offset || is_new_name(offer))
    return;
  VEC_EACH(exp, offer->analysis->index.exps)
    if (offer_parts(offer, exp))
      return;
  if (offer->previous.kind == TOKEN_DOT) /* What it follows can have no dot, as a call cannot.  */
    return;
  VEC_EACH(attribute, uses->attributes)
    if (uses->wanted != MEANS_TYPE)
      offer_function(offer, attribute);
  VEC_EACH(binding, uses->in_scope)
    if (fits(offer, &binding, uses->wanted))
      VEC_PUSH(offer->arena, offer->entities, entity_of_binding(&binding));
  offer->keywords = keywords_of(offer->file->rules) & keywords_after(offer->previous.kind, uses);
}

/* The answer.  */

static void add_item(json_t *items, const char *label, int kind, const char *detail) {
  json_array_append_new(items,
                        json_pack("{ss si ss* so}", "label", label, "kind", kind, "detail", detail,
                                  "sortText", json_sprintf("%04zu", json_array_size(items))));
}

static json_t *list_of(const struct offer *offer) {
  const char *word = offer->file->text.bytes + offer->word.span.begin;
  bool is_partial = offer->entities.count > MOST_ITEMS;
  size_t typed = is_partial ? (size_t)(offer->offset - offer->word.span.begin) : 0;
  json_t *items = json_array();
  VEC_EACH(entity, offer->entities) {
    const char *name = entity_name(entity).symbol->text;
    if (*name != '\0' && strncasecmp(name, word, typed) == 0 && json_array_size(items) < MOST_ITEMS)
      add_item(items, name, kinds_of(entity).completion, describe(offer->arena, entity));
  }
  for (yytoken_kind_t kind = TOKEN_ARRAY; kind <= TOKEN_WHILE; kind++)
    if (token_in(kind, offer->keywords))
      add_item(items, token_text(kind), KIND_KEYWORD, NULL);
  return json_pack("{sb so}", "isIncomplete", is_partial, "items", items);
}

json_t *completion(struct query *query) {
  const char *identity = query->document->identity, *text = query->view.file->text.bytes;
  int start = query->offset;
  while (start > 0 && is_word_byte(text[start - 1]))
    start--;
  if (start < query->offset && isdigit((unsigned char)text[start]))
    return NULL;

  struct probe probe = {{type_name}, query->view, query->offset};
  struct analysis *analysis = analyse(query->documents, query->view.root, &probe.experiment);
  struct offer offer = {query->arena, analysis, analysis_file(analysis, identity),
                        .offset = query->offset};
  json_t *list = NULL;
  if (offer.file != NULL) {
    make_offer(&offer);
    list = list_of(&offer);
  }
  analysis_free(analysis);
  return list;
}
