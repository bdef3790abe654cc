/* lookahead.c - one pass over the tokens for the declared names, and one backwards for the rest. */
#include "front/lookahead.h"

#include "front/syntax_error.h"

/* By symbol: whether anything is declared with that name.  */
static const bool *find_declared(struct arena *arena, const token_vec *tokens) {
  int symbols = 0;
  VEC_EACH(token, *tokens)
    if (token.kind == TOKEN_ID && token.symbol->id >= symbols)
      symbols = token.symbol->id + 1;
  bool *declared = NEW_ARRAY(arena, bool, symbols);
  for (const struct token *token = tokens->at + 1; token < &VEC_LAST(*tokens); token++)
    if (token->kind == TOKEN_ID &&
        (token_in(token[-1].kind, DECLARATION_TOKENS | TOKEN_BIT(TOKEN_FOR)) ||
         token[1].kind == TOKEN_COLON))
      declared[token->symbol->id] = true;
  return declared;
}

static yytoken_kind_t partner_of(yytoken_kind_t opener) {
  return opener == TOKEN_LPAREN   ? TOKEN_RPAREN
         : opener == TOKEN_LBRACK ? TOKEN_RBRACK
         : opener == TOKEN_LBRACE ? TOKEN_RBRACE
                                  : TOKEN_IN;
}

/* The `end's ahead of HERE are those of the token DISTANCE further on.  */
static void go_on_at(struct outlook *here, int distance) {
  here->ends = here[distance].ends;
  here->first_end = here[distance].first_end + distance;
}

const struct outlook *look_ahead(struct arena *arena, const token_vec *tokens) {
  const bool *declared = find_declared(arena, tokens);
  struct outlook *outlooks = NEW_ARRAY(arena, struct outlook, tokens->count);
  int_vec closers = {0};
  for (int i = tokens->count - 2; i >= 0; i--) {
    const struct token *token = &tokens->at[i], *next = token + 1;
    struct outlook *here = &outlooks[i];
    if (token->kind == TOKEN_ID && !declared[token->symbol->id])
      here->word = foreign_word(token->symbol);
    if (here->word == WORD_BEGIN && !token_in(next->kind, EXPRESSION_STARTERS))
      here->word = WORD_NONE;

    if (token_in(token->kind, CLOSING_BRACKETS | TOKEN_BIT(TOKEN_IN))) {
      VEC_PUSH(arena, closers, i);
    } else if (token_in(token->kind, OPENING_BRACKETS | TOKEN_BIT(TOKEN_LET))) {
      if (closers.count == 0 || tokens->at[VEC_LAST(closers)].kind != partner_of(token->kind))
        return NULL;
      here->closer = VEC_POP(closers) - i;
      go_on_at(here, here->closer + 1);
    } else if (token->kind == TOKEN_END) {
      here->ends = here[1].ends + 1;
    } else if (!token_in(token->kind, DECLARATION_TOKENS)) {
      go_on_at(here, 1);
    }
    if ((token->kind == TOKEN_LET || here->word == WORD_BEGIN) && here->ends > 0)
      go_on_at(here, here->first_end + 1);
  }
  return closers.count == 0 ? outlooks : NULL;
}
