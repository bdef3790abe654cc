/* syntax_error.h - puts a syntax error into words.  */
#ifndef TIGERC_FRONT_SYNTAX_ERROR_H
#define TIGERC_FRONT_SYNTAX_ERROR_H

#include "front/lexer.h"

typedef uint64_t token_set;

#define TOKEN_BIT(kind) ((token_set)1 << (kind))
#define TOKEN_RANGE(first, last) (2 * TOKEN_BIT(last) - TOKEN_BIT(first))
#define DECLARATION_TOKENS                                                                         \
  (TOKEN_BIT(TOKEN_TYPE) | TOKEN_BIT(TOKEN_VAR) | TOKEN_BIT(TOKEN_FUNCTION))

static inline bool token_in(yytoken_kind_t kind, token_set set) {
  return (set & TOKEN_BIT(kind)) != 0;
}

/* Reports that FOUND, where one of EXPECTED was needed, cannot follow PREVIOUS.  At the start of
   the text PREVIOUS is all zeros.  */
void syntax_error(struct diagnostics *diag, const struct token *previous, const struct token *found,
                  token_set expected);

#endif
