/* habits.c - the tables of other languages' words, and the syntax errors that one or two tokens
   give away.  Mistakes that reach further are for mend.c.  */
#include "front/habits.h"

#include <string.h>
#include <strings.h>

/* Whether NAME, in whatever case, is one of WORDS, which have a space after each.  */
static bool is_among(const struct symbol *name, const char *words) {
  for (; *words != '\0'; words = strchr(words, ' ') + 1)
    if (strncasecmp(words, name->text, (size_t)name->length) == 0 && words[name->length] == ' ')
      return true;
  return false;
}

enum foreign_word foreign_word(const struct symbol *name) {
  return is_among(name, "elif elsif elseif ")                  ? WORD_ELIF
         : is_among(name, "begin ")                            ? WORD_BEGIN
         : is_among(name, "endif endwhile endfor fi od done ") ? WORD_END
                                                               : WORD_NONE;
}

/* Names.  */

#define LENGTHS "length len size count strlen "
#define STRING_LENGTH "the length of a string is 'size(s)'"
#define ARRAY_LENGTH "an array does not tell its length, so keep that in a variable"

const char *advice_on_name(enum meaning meaning, const struct symbol *name) {
  static const struct {
    enum meaning meaning;
    const char *words, *advice;
  } table[] = {
      {MEANS_VARIABLE, "true false ", "Tiger has no booleans: write 1 for true and 0 for false"},
      {MEANS_TYPE, "bool boolean ", "Tiger has no booleans: use 'int', with 1 and 0"},
      {MEANS_VARIABLE, "null nullptr none ", "the absence of a record is written 'nil'"},
      {MEANS_TYPE, "char ", "a character is a 'string' of size 1"},
      {MEANS_TYPE, "void unit ", "a function that gives no value has no result type"},
      {MEANS_FUNCTION, "length len strlen ", STRING_LENGTH "; " ARRAY_LENGTH},
      {MEANS_VARIABLE, "continue ", "Tiger has no 'continue': put the rest of the body in an 'if'"},
      {MEANS_VARIABLE, "endif endwhile endfor fi od ", "no word ends an 'if' or a loop"},
      {MEANS_VARIABLE, "return ", NO_RETURN},
      {MEANS_FUNCTION, "return ", NO_RETURN},
  };
  for (int i = 0; i < COUNT_OF(table); i++)
    if (table[i].meaning == meaning && is_among(name, table[i].words))
      return table[i].advice;
  return NULL;
}

const char *advice_on_field(const struct type *type, const struct symbol *name) {
  const char *advice = type->kind == TYPE_STRING  ? STRING_LENGTH
                       : type->kind == TYPE_ARRAY ? ARRAY_LENGTH
                                                  : NULL;
  return advice != NULL && is_among(name, LENGTHS) ? advice : NULL;
}

const char *advice_on_argument(const struct function *function, const struct type *type) {
  bool is_size = function->routine != NULL && is_among(function->name.symbol, "size ");
  return is_size && type->kind == TYPE_ARRAY ? ARRAY_LENGTH : NULL;
}

/* Syntax.  Each of these functions tries one kind of habit, as report_habit does.  */

#define REPORT(span, ...) (diag_error(diag, FAULT_SYNTAX, span, __VA_ARGS__), true)

/* Such as `+=' and `++'.  */
static bool report_update(struct diagnostics *diag, const struct syntax_error *error) {
  const struct token *previous = error->previous, *found = error->found;
  if (!token_in(TOKEN_INT, error->expected))
    return false;
  if (found->kind == TOKEN_EQ && token_in(previous->kind, TOKEN_RANGE(TOKEN_PLUS, TOKEN_OR))) {
    const char *sign = token_text(previous->kind);
    return REPORT(span_join(previous->span, found->span), "Tiger has no '%s='; write 'a := a %s b'",
                  sign, sign);
  }
  /* The parser stops at the second sign of `a++', at the first of `++a', and after `a--'.  */
  const char *text = diag->source->text;
  struct span first = previous->span;
  if (previous->kind == TOKEN_MINUS && first.begin > 0 && text[first.begin - 1] == '-') {
    first.begin--;
    first.at.column--;
  } else if (previous->kind != TOKEN_PLUS || text[first.end] != '+') {
    first = found->span;
    if (found->kind != TOKEN_PLUS || text[first.end] != '+')
      return false;
  }
  first.end = first.begin + 2;
  char sign = text[first.begin];
  return REPORT(first, "Tiger has no '%c%c'; write 'a := a %c 1'", sign, sign, sign);
}

static bool report_declaration(struct diagnostics *diag, const struct syntax_error *error) {
  const struct token *previous = error->previous, *found = error->found;
  token_set expected = error->expected;
  if (found->kind == TOKEN_EQ && token_in(TOKEN_ASSIGN, expected) && !token_in(TOKEN_EQ, expected))
    return REPORT(found->span, "expected ':=', found '='; a variable is given its value with ':='");
  if (expected == TOKEN_BIT(TOKEN_COLON) && found->kind != TOKEN_EOF) {
    bool type_is_first = found->kind == TOKEN_ID && is_among(previous->symbol, "int string ");
    return REPORT(found->span, "expected ':'; each %s needs a type after its name, as in '%s: %s'",
                  error->in_braces ? "field" : "parameter",
                  (type_is_first ? found : previous)->symbol->text,
                  type_is_first ? previous->symbol->text : "int");
  }
  if (expected == TOKEN_BIT(TOKEN_ID) &&
      (previous->kind == TOKEN_COLON || previous->kind == TOKEN_OF) &&
      (found->kind == TOKEN_ARRAY || found->kind == TOKEN_LBRACE))
    return REPORT(
        found->span,
        "only the name of a type can stand here; declare 'type t = %s' first, and write 't'",
        found->kind == TOKEN_ARRAY ? "array of ..." : "{...}");
  return false;
}

static bool report_expression(struct diagnostics *diag, const struct syntax_error *error) {
  const struct token *previous = error->previous, *found = error->found;
  bool at_start = token_in(TOKEN_INT, error->expected);
  if (found->kind == TOKEN_LBRACE && at_start)
    return REPORT(found->span,
                  NO_BLOCKS("{ ... }") ", and a new record starts with its type: 't{x = 1}'");
  if (found->kind == TOKEN_LBRACE && token_in(TOKEN_EQ, error->expected) && !error->in_braces &&
      !after_expression(error->expected))
    return REPORT(found->span, "expected '=', found '{'; a function's body is written '= (a; b)', "
                               "and a record type '= {x: int}'");
  if ((found->kind == TOKEN_ARRAY || found->kind == TOKEN_LBRACK) && at_start)
    return REPORT(found->span,
                  "expected an expression, found '%s'; a new array is written "
                  "'t[size] of value', after 'type t = array of ...'",
                  token_text(found->kind));
  if (!after_expression(error->expected))
    return false;
  if (previous->kind == TOKEN_STRING && found->kind == TOKEN_LBRACK)
    return REPORT(found->span, "a string has no subscripts; " NO_STRING_SUBSCRIPTS);
  if (previous->kind == TOKEN_STRING && found->kind == TOKEN_DOT)
    return REPORT(found->span, "a string has no fields; " STRING_LENGTH);
  if (previous->kind == TOKEN_RPAREN && (found->kind == TOKEN_LBRACK || found->kind == TOKEN_DOT))
    return REPORT(
        found->span,
        "'%s' follows only a variable, a field or an element; give this value a name with 'var'",
        token_text(found->kind));
  if (previous->kind != TOKEN_ID)
    return false;
  if (is_among(previous->symbol, "not ") && token_in(found->kind, EXPRESSION_STARTERS))
    return REPORT(previous->span, "'not' is a function, not an operator; write 'not(...)'");
  /* After any name but a field's, the parser would have taken it.  */
  if (found->kind == TOKEN_LPAREN && found->span.begin == previous->span.end)
    return REPORT(previous->span, "Tiger has no methods without '-fobjects'; %s",
                  is_among(previous->symbol, LENGTHS) ? STRING_LENGTH "; " ARRAY_LENGTH
                                                      : "a call is written 'f(a, b)'");
  return false;
}

static bool is_word(const struct token *token, const char *word) {
  return token->kind == TOKEN_ID && strcmp(token->symbol->text, word) == 0;
}

/* What only an option would make right.  */
static bool report_dialect(struct diagnostics *diag, const struct syntax_error *error) {
  static const struct {
    const char *word, *option;
    token_set followers;
  } words[] = {{"class", "-fobjects", TOKEN_BIT(TOKEN_ID) | TOKEN_BIT(TOKEN_LBRACE)},
               {"new", "-fobjects", TOKEN_BIT(TOKEN_ID)},
               {"import", "-fimports", TOKEN_BIT(TOKEN_STRING)},
               {"primitive", "-fimports", TOKEN_BIT(TOKEN_ID)}};
  const struct token *previous = error->previous, *found = error->found;
  for (int i = 0; i < COUNT_OF(words); i++) {
    bool is_found = is_word(found, words[i].word) && token_in(TOKEN_VAR, error->expected);
    if (is_found || (is_word(previous, words[i].word) && token_in(found->kind, words[i].followers)))
      return REPORT((is_found ? found : previous)->span, "'%s' is a keyword only with '%s'",
                    words[i].word, words[i].option);
  }
  const char *text = diag->source->text;
  bool at_type = error->expected == TOKEN_BIT(TOKEN_ID) || token_in(TOKEN_ARRAY, error->expected);
  if (found->kind == TOKEN_LPAREN && at_type &&
      token_in(previous->kind, TOKEN_BIT(TOKEN_COLON) | TOKEN_BIT(TOKEN_OF) | TOKEN_BIT(TOKEN_EQ)))
    return REPORT(found->span, "expected a type, found '('; a function type needs '-fclosures'");
  if (found->kind == TOKEN_MINUS && text[found->span.end] == '>')
    return REPORT(found->span, "a function type, with '->', needs '-fclosures'");
  if (found->kind == TOKEN_GT && previous->kind == TOKEN_MINUS &&
      previous->span.end == found->span.begin)
    return REPORT(span_join(previous->span, found->span),
                  "a field is selected with '.'; '->' is for function types, with '-fclosures'");
  return false;
}

bool report_habit(struct diagnostics *diag, const struct syntax_error *error) {
  return report_dialect(diag, error) || report_update(diag, error) ||
         report_declaration(diag, error) || report_expression(diag, error);
}
