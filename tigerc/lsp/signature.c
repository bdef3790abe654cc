/* signature.c - the tokens say which brackets are open at the cursor, and the tree whose they are.
 */
#include <string.h>

#include "front/syntax_error.h"
#include "lsp/describe.h"
#include "lsp/features.h"

/* Each costs a search of the calls around the cursor.  */
enum { MOST_BRACKETS_TRIED = 32 };

struct bracket {
  int begin, previous_end; /* Its own offset, and the end of the token before.  */
  int commas;
};

typedef VEC(struct bracket) bracket_vec;

static bracket_vec open_brackets(struct arena *arena, token_vec tokens) {
  bracket_vec open = {0};
  int previous_end = 0;
  VEC_EACH(token, tokens) {
    if (token_in(token.kind, OPENING_BRACKETS))
      VEC_PUSH(arena, open, (struct bracket){token.span.begin, previous_end, 0});
    else if (token_in(token.kind, CLOSING_BRACKETS) && open.count > 0)
      open.count--;
    else if (token.kind == TOKEN_COMMA && open.count > 0)
      VEC_LAST(open).commas++;
    previous_end = token.span.end;
  }
  return open;
}

/* Whether BRACKET opens the arguments of EXP, or its fields.  */
static bool opens(const struct bracket *bracket, const struct exp *exp) {
  if (exp->kind == EXP_CALL || exp->kind == EXP_RECORD)
    return exp->point.end == bracket->previous_end;
  if (exp_is_extension(exp, EXTENSION_METHOD))
    return exp->extension->name.span.end == bracket->previous_end;
  return exp_is_extension(exp, EXTENSION_APPLY) &&
         (exp->point.begin == bracket->begin ||
          exp->extension->subject->span.end == bracket->previous_end);
}

/* With no BEFORE if what EXP calls or makes is not known.  */
static struct heading heading_of(struct arena *arena, const struct exp *exp) {
  const struct function *function = exp->kind == EXP_CALL        ? exp->call.function
                                    : exp->kind == EXP_EXTENSION ? exp->extension->function
                                                                 : NULL;
  if (function != NULL)
    return heading_of_function(arena, function);
  if (exp->kind == EXP_RECORD && exp->type->kind == TYPE_RECORD)
    return heading_of_type(arena, exp->type);
  if (exp_is_extension(exp, EXTENSION_APPLY) &&
      exp->extension->subject->type->kind == TYPE_FUNCTION)
    return heading_of_type(arena, exp->extension->subject->type);
  return (struct heading){0};
}

static json_t *help_with(const struct query *query, struct heading heading, int active) {
  if (heading.before == NULL)
    return NULL;
  json_t *parameters = json_array();
  int at = (int)strlen(heading.before);
  VEC_EACH(item, heading.items) {
    int end = at + (int)strlen(item);
    json_t *label = query->abilities.label_offsets ? json_pack("[ii]", at, end) : json_string(item);
    json_array_append_new(parameters, json_pack("{so}", "label", label));
    at = end + (int)strlen(ITEM_SEPARATOR);
  }
  return json_pack("{s[{ss so}] si si}", "signatures", "label", heading_text(query->arena, heading),
                   "parameters", parameters, "activeSignature", 0, "activeParameter", active);
}

static bool may_have_list(const struct exp *exp) {
  return exp->kind == EXP_CALL || exp->kind == EXP_RECORD || exp->kind == EXP_EXTENSION;
}

json_t *signature_help(struct query *query) {
  const struct analysis *analysis = query->view.analysis;
  VEC(const struct exp *) around = {0}; /* The outermost first.  */
  VEC_EACH(exp, analysis->index.exps)
    if (may_have_list(exp) && exp->span.begin < query->offset && query->offset <= exp->span.end &&
        file_of(analysis, exp->span) == query->view.file)
      VEC_PUSH(query->arena, around, exp);
  if (around.count == 0)
    return NULL;
  bracket_vec open = open_brackets(query->arena, tokens_before(query->arena, query->view.file,
                                                               around.at[0]->span, query->offset));
  for (int tried = 0; tried < MOST_BRACKETS_TRIED && open.count > 0; tried++) {
    struct bracket bracket = VEC_POP(open);
    VEC_EACH(exp, around)
      if (opens(&bracket, exp))
        return help_with(query, heading_of(query->arena, exp), bracket.commas);
  }
  return NULL;
}
