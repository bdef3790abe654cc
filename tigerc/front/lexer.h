/* lexer.h - from text to tokens (Appel, chapter 2).  */
#ifndef TIGERC_FRONT_LEXER_H
#define TIGERC_FRONT_LEXER_H

#include "front/absyn.h"
#include "front/parser.h"
#include "support/diagnostic.h"

/* After an error the lexer gives the token that was probably meant, or else TOKEN_INVALID.  */
struct token {
  yytoken_kind_t kind;
  struct span span;
  union {
    int64_t integer;
    const struct symbol *symbol; /* An identifier, or the bytes of a string.  */
  };
};

typedef VEC(struct token) token_vec;

static inline bool token_is_implied(const struct token *token) {
  return token->span.begin == token->span.end && token->kind != TOKEN_EOF;
}

/* Reads DIAG's source.  The lexer lives in DIAG's arena.  */
struct lexer *lexer_new(struct diagnostics *diag, struct symbol_table *symbols);

/* At the end of the text it gives TOKEN_EOF, again and again.  A file of declarations gets `let'
   before it and `in end' after it, with empty spans.  */
struct token lexer_next(struct lexer *lexer);

/* All that are left, and one TOKEN_EOF.  */
token_vec lexer_rest(struct lexer *lexer);

/* Calls VISIT for each token of SOURCE that starts in one of the COUNT SPANS, which are in order
   and apart.  Reports no errors.  */
typedef void token_visitor(void *data, const struct token *token);
void lexer_scan(const struct source *source, const struct span *spans, int count,
                token_visitor *visit, void *data);

/* The text of a keyword or a sign; what the other kinds are called.  */
const char *token_text(yytoken_kind_t kind);

#endif
