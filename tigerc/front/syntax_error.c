/* syntax_error.c - names the cause of a syntax error where it is a common one, and otherwise says
   what was expected.  */
#include "front/syntax_error.h"

#include <string.h>

#include "front/habits.h"
#include "front/spelling.h"

#define KEYWORDS TOKEN_RANGE(TOKEN_ARRAY, TOKEN_WHILE)
/* What could make a finished expression longer: too many to list, and seldom what is missing.  */
#define EXPRESSION_EXTENDERS                                                                       \
  (TOKEN_RANGE(TOKEN_LPAREN, TOKEN_GE) | TOKEN_BIT(TOKEN_OF) | TOKEN_BIT(TOKEN_ELSE))

token_set tokens_in_dialect(token_set expected, dialect rules) {
  token_set foreign = TOKEN_BIT(TOKEN_APPLY);
  if ((rules & RULE_OBJECTS) == 0)
    foreign |= TOKEN_BIT(TOKEN_CLASS) | TOKEN_BIT(TOKEN_NEW);
  if ((rules & RULE_IMPORTS) == 0)
    foreign |= TOKEN_BIT(TOKEN_IMPORT) | TOKEN_BIT(TOKEN_PRIMITIVE);
  bool at_type = token_in(TOKEN_ID, expected) && !token_in(TOKEN_INT, expected);
  if ((rules & RULE_CLOSURES) == 0)
    foreign |= TOKEN_BIT(TOKEN_ARROW) | (at_type ? TOKEN_BIT(TOKEN_LPAREN) : 0);
  return expected & ~foreign;
}

static const char *describe_kind(struct arena *arena, yytoken_kind_t kind) {
  return kind == TOKEN_EOF      ? "the end of the file"
         : kind == TOKEN_ID     ? "a name"
         : kind == TOKEN_STRING ? "a string"
         : kind == TOKEN_INT    ? "an integer"
                                : arena_printf(arena, "'%s'", token_text(kind));
}

/* Such as "an expression, ';' or ')'".  */
static const char *describe_set(struct arena *arena, token_set set) {
  VEC(const char *) parts = {0};
  if (token_in(TOKEN_INT, set)) {
    VEC_PUSH(arena, parts, "an expression");
    set &= ~EXPRESSION_STARTERS;
  }
  if (after_expression(set))
    set &= ~EXPRESSION_EXTENDERS;
  if (token_in(TOKEN_FUNCTION, set)) {
    VEC_PUSH(arena, parts, "a declaration");
    set &= ~DECLARATION_TOKENS;
  }
  for (yytoken_kind_t kind = TOKEN_EOF; kind <= TOKEN_WHILE; kind++)
    if (token_in(kind, set))
      VEC_PUSH(arena, parts, describe_kind(arena, kind));

  const char *text = "";
  VEC_EACH(part, parts) {
    const char *joint = part_index == 0 ? "" : part_index == parts.count - 1 ? " or " : ", ";
    text = arena_printf(arena, "%s%s%s", text, joint, part);
  }
  return text;
}

/* The keyword among CANDIDATES that TOKEN may be a misspelling of, or null.  */
static const char *keyword_meant(const struct token *token, token_set candidates) {
  if (token->kind != TOKEN_ID)
    return NULL;
  struct spelling search = {.word = token->symbol->text};
  for (yytoken_kind_t kind = TOKEN_ARRAY; kind <= TOKEN_WHILE; kind++)
    if (token_in(kind, candidates))
      spelling_consider(&search, token_text(kind));
  return search.best;
}

static bool is_word(const struct token *token, const char *word) {
  return token->kind == TOKEN_ID && strcmp(token->symbol->text, word) == 0;
}

/* What to add to "expected this, found that".  */
static const char *advice(struct arena *arena, const struct token *previous,
                          const struct token *found, token_set expected) {
  const char *keyword = keyword_meant(found, expected);
  if (keyword != NULL)
    return arena_printf(arena, "; did you mean '%s'?", keyword);
  if (token_in(found->kind, KEYWORDS) && token_in(TOKEN_ID, expected) &&
      !token_in(TOKEN_INT, expected))
    return ", which is a keyword";
  if (token_in(found->kind, DECLARATION_TOKENS) && previous->span.at.line == 0)
    return "; declarations stand between 'let' and 'in', or alone with '-fimports'";
  if (found->kind == TOKEN_SEMICOLON && token_in(TOKEN_VAR, expected))
    return "; declarations need no separator, and a sequence needs parentheses";
  if (!after_expression(expected))
    return "";
  if (found->kind == TOKEN_SEMICOLON && token_in(TOKEN_EOF, expected))
    return "; a program is one expression, and a sequence needs parentheses";
  if (found->kind == TOKEN_ASSIGN)
    return "; only a variable, a field or an array element can be assigned";
  if (found->kind == TOKEN_LPAREN && found->span.begin == previous->span.end &&
      token_in(previous->kind, TOKEN_BIT(TOKEN_RPAREN) | TOKEN_BIT(TOKEN_RBRACK)))
    return "; a value can be called only with '-fclosures'";
  if (is_word(previous, "return"))
    return "; " NO_RETURN;
  if (is_word(found, "and") || is_word(found, "or"))
    return "; the logical operators are '&' and '|'";
  return "";
}

void report_syntax_error(struct diagnostics *diag, const struct syntax_error *error) {
  if (report_habit(diag, error))
    return;
  const struct token *previous = error->previous, *found = error->found;
  token_set expected = error->expected;
  struct arena *arena = diag->arena;
  yytoken_kind_t kind = token_is_implied(found) ? TOKEN_EOF : found->kind;
  if (error->in_file_of_declarations)
    expected &= ~TOKEN_BIT(TOKEN_IN);
  const char *text = kind == TOKEN_ID ? arena_printf(arena, "'%s'", found->symbol->text)
                                      : describe_kind(arena, kind);
  if (previous->kind == TOKEN_SEMICOLON &&
      (found->kind == TOKEN_END || found->kind == TOKEN_RPAREN)) {
    diag_error(diag, FAULT_SYNTAX, previous->span,
               "';' before %s; a semicolon separates expressions, and cannot follow the last",
               text);
  } else if (previous->kind == TOKEN_SEMICOLON && found->kind == TOKEN_ELSE) {
    diag_error(diag, FAULT_SYNTAX, previous->span,
               "';' before 'else' ends the 'if'; a sequence after 'then' needs parentheses");
  } else if (is_chained_comparison(found->kind, expected)) {
    diag_error(diag, FAULT_SYNTAX, found->span,
               "comparisons do not chain; join them with '&', or use parentheses");
  } else {
    /* The end of the file is shown at the last token, not on an empty line after it.  */
    bool at_end = kind == TOKEN_EOF && previous->span.at.line != 0;
    diag_error(diag, FAULT_SYNTAX, at_end ? previous->span : found->span, "expected %s, found %s%s",
               describe_set(arena, expected), text, advice(arena, previous, found, expected));
    diag_fix(diag, found->span, keyword_meant(found, expected));
  }
}
