/* recovery.c - panic-mode recovery from syntax errors, guided by brackets (Appel, section 3.5).  */
#include "front/recovery.h"

static const struct {
  yytoken_kind_t opener, closer;
} pairs[] = {
    [BRACKET_PAREN] = {TOKEN_LPAREN, TOKEN_RPAREN}, [BRACKET_SQUARE] = {TOKEN_LBRACK, TOKEN_RBRACK},
    [BRACKET_BRACE] = {TOKEN_LBRACE, TOKEN_RBRACE}, [BRACKET_LET] = {TOKEN_LET, TOKEN_END},
    [BRACKET_NONE] = {TOKEN_EOF, TOKEN_EOF},
};

/* What may stand directly between `let' and the body.  */
#define LET_PARTS (DECLARATION_TOKENS | TOKEN_BIT(TOKEN_IN))
#define SEPARATORS (TOKEN_BIT(TOKEN_SEMICOLON) | TOKEN_BIT(TOKEN_COMMA))
/* With these the grammar's rule `broken' goes on.  */
#define RESUMERS                                                                                   \
  (TOKEN_BIT(TOKEN_THEN) | TOKEN_BIT(TOKEN_ELSE) | TOKEN_BIT(TOKEN_DO) | TOKEN_BIT(TOKEN_LET))

/* The bracket that TOKEN opens, or closes; BRACKET_NONE if there is none.  */
static enum bracket_kind opened_by(yytoken_kind_t token) {
  enum bracket_kind kind = 0;
  while (kind < BRACKET_NONE && pairs[kind].opener != token)
    kind++;
  return kind;
}

static enum bracket_kind closed_by(yytoken_kind_t token) {
  enum bracket_kind kind = 0;
  while (kind < BRACKET_NONE && pairs[kind].closer != token)
    kind++;
  return kind;
}

static const struct bracket *innermost(const struct reader *reader) {
  return &VEC_LAST(reader->open);
}

static bool among_declarations(const struct bracket *bracket) {
  return bracket->kind == BRACKET_LET && !bracket->in_body;
}

/* Whether TOKEN shows that brackets do not match: it has no place directly inside BRACKET.  */
static bool is_foreign(const struct bracket *bracket, yytoken_kind_t token) {
  if (token_in(token, LET_PARTS))
    return !among_declarations(bracket);
  if (token == TOKEN_EOF)
    return bracket->kind != BRACKET_NONE;
  return closed_by(token) != BRACKET_NONE && closed_by(token) != bracket->kind;
}

static void fetch(struct reader *reader) {
  reader->previous = reader->current;
  if (reader->lexer != NULL)
    reader->current = lexer_next(reader->lexer);
  else if (reader->pending.count > 0)
    reader->current = VEC_POP(reader->pending);
}

/* Moves past the current token, which the parser has taken, or else is SKIPPED.  */
static void pass(struct reader *reader, bool skipped) {
  yytoken_kind_t token = reader->current.kind;
  if (opened_by(token) != BRACKET_NONE)
    VEC_PUSH(reader->diag->arena, reader->open,
             (struct bracket){opened_by(token), reader->current.span, .skipped = skipped});
  else if (closed_by(token) != BRACKET_NONE && closed_by(token) == innermost(reader)->kind)
    reader->open.count--;
  else if (token == TOKEN_IN)
    VEC_LAST(reader->open).in_body = true;
  if (token_in(token, LET_PARTS)) {
    reader->declaration_begin = reader->current.span.begin;
    reader->scopes_lost |= skipped && !innermost(reader)->skipped;
  }
  reader->since_error++;
  reader->just_resumed = false;
  fetch(reader);
}

struct reader reader_strict(struct diagnostics *diag, struct lexer *lexer) {
  struct reader reader = {diag, lexer, .current = lexer_next(lexer)};
  VEC_PUSH(diag->arena, reader.open, (struct bracket){.kind = BRACKET_NONE});
  return reader;
}

const struct token *reader_next(struct reader *reader) {
  if (reader->handed_over)
    pass(reader, false);
  reader->handed_over = true;
  return &reader->current;
}

const struct token *reader_peek(const struct reader *reader) {
  return reader->pending.count > 0 ? &VEC_LAST(reader->pending) : &reader->current;
}

static void count_bracket(struct reader *reader, const struct token *token) {
  int *surplus = reader->surplus;
  if (token->kind == TOKEN_LET)
    reader->missing_ins++;
  else if (token->kind == TOKEN_IN)
    reader->missing_ins--;
  if (opened_by(token->kind) != BRACKET_NONE)
    surplus[opened_by(token->kind)]++;
  else if (closed_by(token->kind) != BRACKET_NONE)
    surplus[closed_by(token->kind)]--;
}

struct reader reader_recovering(struct diagnostics *diag, token_vec tokens) {
  struct reader reader = {diag, .current = tokens.at[0], .pending = tokens};
  VEC_PUSH(diag->arena, reader.open, (struct bracket){.kind = BRACKET_NONE});
  for (int i = 0; i < tokens.count; i++)
    count_bracket(&reader, &tokens.at[i]);
  for (enum bracket_kind kind = 0; kind < BRACKET_NONE; kind++)
    reader.scopes_lost |= reader.surplus[kind] != 0;
  reader.scopes_lost |= reader.missing_ins != 0;

  for (int i = 0, j = tokens.count - 1; i < j; i++, j--) {
    struct token token = tokens.at[i];
    tokens.at[i] = tokens.at[j];
    tokens.at[j] = token;
  }
  reader.pending.count--;
  return reader;
}

/* Whether the error at the current token probably comes from the last one.  */
static bool is_echo(const struct reader *reader) {
  const struct bracket *bracket = innermost(reader);
  if (reader->just_resumed || reader->since_error <= 1 || reader->surplus[BRACKET_LET] < 0)
    return true;
  /* Only a construct that is already broken could go on with either of these.  */
  if (token_in(TOKEN_THEN, reader->expected) && token_in(TOKEN_DO, reader->expected))
    return true;
  if (is_foreign(bracket, reader->current.kind) &&
      bracket->opened_at.begin <= reader->last_error.begin)
    return true;
  /* With an opening bracket missing, every later closing one closes too much.  */
  for (enum bracket_kind kind = 0; kind < BRACKET_NONE; kind++)
    if (reader->surplus[kind] < 0 && reader->declaration_begin <= reader->last_error.begin)
      return true;
  return false;
}

void reader_report(struct reader *reader, token_set expected) {
  if (reader->lexer != NULL) {
    reader->errors++;
    return;
  }
  /* A declaration with no name could have been meant for any.  */
  reader->scopes_lost |= token_in(reader->previous.kind, DECLARATION_TOKENS);
  reader->expected = expected;
  const struct bracket *bracket = innermost(reader);
  bool lexer_has_spoken = reader->current.kind == TOKEN_INVALID ||
                          (reader->previous.span.at.line == 0 &&
                           reader->current.kind == TOKEN_EOF && reader->diag->status != FAULT_NONE);
  if (!lexer_has_spoken && (reader->errors == 0 || !is_echo(reader))) {
    report_syntax_error(
        reader->diag,
        &(struct syntax_error){
            &reader->previous, &reader->current, expected, bracket->kind == BRACKET_BRACE,
            bracket->kind == BRACKET_LET && bracket->opened_at.begin == bracket->opened_at.end});
    if (reader->surplus[bracket->kind] > 0 && token_in(pairs[bracket->kind].closer, expected))
      diag_note(reader->diag, bracket->opened_at, "this '%s' is still open",
                token_text(pairs[bracket->kind].opener));
  }
  reader->errors++;
  reader->last_error = reader->current.span;
  reader->since_error = 0;
}

/* Puts a token of KIND before the current one.  */
static void supply(struct reader *reader, yytoken_kind_t kind) {
  VEC_PUSH(reader->diag->arena, reader->pending, reader->current);
  reader->current.kind = kind;
  reader->scopes_lost = true;
}

/* If TOKEN is a closing bracket of which the file has too many, counts it as dropped.  */
static bool discount_closer(struct reader *reader, yytoken_kind_t token) {
  enum bracket_kind kind = closed_by(token);
  if (kind >= BRACKET_NONE || reader->surplus[kind] >= 0)
    return false;
  reader->surplus[kind]++;
  return true;
}

/* Supplies what BRACKET needs next on its way to being closed, in place of the current token if
   that is a closing bracket too many.  */
static void supply_closer(struct reader *reader, const struct bracket *bracket) {
  yytoken_kind_t found = reader->current.kind;
  if (among_declarations(bracket)) {
    supply(reader, TOKEN_IN);
    reader->missing_ins--;
    return;
  }
  supply(reader, pairs[bracket->kind].closer);
  reader->surplus[bracket->kind]--;
  if (discount_closer(reader, found))
    reader->pending.count--;
}

static bool may_resume(const struct bracket *bracket, yytoken_kind_t token) {
  if (bracket->kind == BRACKET_NONE)
    return token_in(token, RESUMERS);
  if (bracket->skipped)
    return false;
  if (among_declarations(bracket))
    return token_in(token, RESUMERS | LET_PARTS);
  return token_in(token, RESUMERS | SEPARATORS | TOKEN_BIT(TOKEN_METHOD) |
                             TOKEN_BIT(pairs[bracket->kind].closer));
}

/* Whether BRACKET lacks its closing token, or its `in', and that belongs before the current one. */
static bool ends_here(const struct reader *reader, const struct bracket *bracket) {
  yytoken_kind_t token = reader->current.kind;
  bool at_error = reader->since_error == 0 && token != TOKEN_INVALID;
  if (among_declarations(bracket) &&
      (token == TOKEN_END || (reader->missing_ins > 0 && at_error && !token_in(token, LET_PARTS))))
    return true;
  if (reader->surplus[bracket->kind] <= 0)
    return false;
  return is_foreign(bracket, token) || (bracket->kind != BRACKET_LET && at_error &&
                                        token_in(pairs[bracket->kind].closer, reader->expected));
}

bool reader_recover(struct reader *reader) {
  if (reader->lexer != NULL)
    return false;
  reader->handed_over = false;
  /* A token that the parser has just refused to go on with is not offered again.  */
  for (bool refused = reader->just_resumed; reader->current.kind != TOKEN_EOF; refused = false) {
    const struct bracket *bracket = innermost(reader);
    if (ends_here(reader, bracket)) {
      supply_closer(reader, bracket);
      refused = false;
    }
    if (!refused && may_resume(bracket, reader->current.kind)) {
      reader->just_resumed = true;
      return true;
    }
    if (is_foreign(bracket, reader->current.kind))
      discount_closer(reader, reader->current.kind);
    pass(reader, true);
  }
  return false;
}

void reader_doubt(struct reader *reader, struct span span) {
  while (reader->left_out.count > 0 && VEC_LAST(reader->left_out).begin >= span.begin)
    reader->left_out.count--;
  span.end = reader->current.span.begin;
  VEC_PUSH(reader->diag->arena, reader->left_out, span);
}

static void mark_token(void *data, const struct token *token) {
  struct program *program = data;
  if (token->kind != TOKEN_ID)
    return;
  int id = symbol_intern(&program->symbols, token->symbol->text, (size_t)token->symbol->length)->id;
  while (program->doubtful.count <= id)
    VEC_PUSH(program->symbols.arena, program->doubtful, false);
  program->doubtful.at[id] = true;
}

void reader_mark_doubtful(const struct reader *reader, struct program *program) {
  if (reader->left_out.count > 0)
    lexer_scan(reader->diag->source, reader->left_out.at, reader->left_out.count, mark_token,
               program);
}
