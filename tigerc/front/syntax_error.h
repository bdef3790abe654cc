/* syntax_error.h - puts a syntax error into words.  */
#ifndef TIGERC_FRONT_SYNTAX_ERROR_H
#define TIGERC_FRONT_SYNTAX_ERROR_H

#include "front/lexer.h"

typedef uint64_t token_set;

#define TOKEN_BIT(kind) ((token_set)1 << (kind))
#define TOKEN_RANGE(first, last) (2 * TOKEN_BIT(last) - TOKEN_BIT(first))
#define DECLARATION_TOKENS                                                                         \
  (TOKEN_BIT(TOKEN_TYPE) | TOKEN_BIT(TOKEN_VAR) | TOKEN_BIT(TOKEN_FUNCTION) |                      \
   TOKEN_BIT(TOKEN_CLASS) | TOKEN_BIT(TOKEN_IMPORT) | TOKEN_BIT(TOKEN_PRIMITIVE))
#define EXPRESSION_STARTERS                                                                        \
  (TOKEN_RANGE(TOKEN_ID, TOKEN_INT) | TOKEN_BIT(TOKEN_LPAREN) | TOKEN_BIT(TOKEN_MINUS) |           \
   TOKEN_BIT(TOKEN_NIL) | TOKEN_BIT(TOKEN_IF) | TOKEN_BIT(TOKEN_WHILE) | TOKEN_BIT(TOKEN_FOR) |    \
   TOKEN_BIT(TOKEN_BREAK) | TOKEN_BIT(TOKEN_LET) | TOKEN_BIT(TOKEN_NEW))
#define OPENING_BRACKETS TOKEN_RANGE(TOKEN_LPAREN, TOKEN_LBRACE)
#define CLOSING_BRACKETS TOKEN_RANGE(TOKEN_RPAREN, TOKEN_RBRACE)
#define EXPRESSION_ENDERS                                                                          \
  (TOKEN_RANGE(TOKEN_ID, TOKEN_INT) | CLOSING_BRACKETS | TOKEN_BIT(TOKEN_NIL) |                    \
   TOKEN_BIT(TOKEN_BREAK) | TOKEN_BIT(TOKEN_END))

static inline bool token_in(yytoken_kind_t kind, token_set set) {
  return (set & TOKEN_BIT(kind)) != 0;
}

static inline bool after_expression(token_set expected) {
  return token_in(TOKEN_PLUS, expected);
}

static inline bool is_chained_comparison(yytoken_kind_t found, token_set expected) {
  return token_in(found, TOKEN_RANGE(TOKEN_EQ, TOKEN_GE)) && after_expression(expected);
}

/* FOUND, where one of EXPECTED was needed, cannot follow PREVIOUS.  */
struct syntax_error {
  const struct token *previous; /* All zeros at the start of the text.  */
  const struct token *found;
  token_set expected;
  bool in_braces;               /* They are the innermost brackets.  */
  bool in_file_of_declarations; /* And in no brackets at all.  */
};

/* EXPECTED without what the grammar has only for other dialects than RULES.  */
token_set tokens_in_dialect(token_set expected, dialect rules);

void report_syntax_error(struct diagnostics *diag, const struct syntax_error *error);

#endif
