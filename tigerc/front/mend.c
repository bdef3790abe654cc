/* mend.c - copies the tokens, following the brackets and the `if's and loops that are open in each.
   A hole is left at the start of each body, to become a `(' if a sequence was meant there:

     while c do a; b end      becomes      while c do (a; b)  */
#include "front/mend.h"

#include "front/lookahead.h"
#include "front/syntax_error.h"

#define HOLE TOKEN_YYUNDEF
#define SYNTAX_ERROR(span, ...) diag_error(mender->diag, FAULT_SYNTAX, span, __VA_ARGS__)

/* An `if', `while' or `for' that an `else' or an `end' could still be meant for.  */
struct construct {
  yytoken_kind_t keyword;
  struct position at;
  int margin; /* The column where its line starts.  */
  enum { IN_HEAD, IN_BODY, IN_ELSE } part;
  int hole;       /* In the output.  */
  int semicolons; /* How many the mender had where this part began.  */
  bool braced;    /* Its braces have been reported.  */
};

/* A pair of brackets, a `let', a block, or the whole text.  */
struct group {
  yytoken_kind_t closer; /* Of a `let': first `in', then `end'.  */
  bool is_block;         /* It becomes a pair of parentheses.  */
  bool is_sequence;
  int ends_needed;            /* By it, and by those around it with no other bracket between.  */
  struct position body;       /* The start of the line of its `in'.  */
  int constructs, semicolons; /* How many the mender had where it began.  */
  int heads;                  /* Its constructs that await a `then' or a `do'.  */
};

struct mender {
  struct diagnostics *diag;
  struct arena *arena;
  const struct token *token;     /* The current one.  */
  const struct outlook *outlook; /* Of TOKEN.  */
  struct position line_start;    /* Of the first token on its line.  */
  token_vec out;
  VEC(struct group) groups;
  VEC(struct construct) constructs;
  VEC(struct span) semicolons; /* Those directly in the open groups.  */
  int spare_ends;              /* The `end's that the text has too many, not yet mended.  */
  bool guessed;                /* Where a body ends.  */
};

static void emit(struct mender *mender, yytoken_kind_t kind) {
  struct token token = *mender->token;
  token.kind = kind;
  VEC_PUSH(mender->arena, mender->out, token);
}

static yytoken_kind_t last_emitted(const struct mender *mender) {
  return mender->out.count == 0 ? TOKEN_EOF : VEC_LAST(mender->out).kind;
}

/* Whether a body could end here, if only in a mistake such as `a++'.  */
static bool after_body(const struct mender *mender) {
  return token_in(last_emitted(mender), EXPRESSION_ENDERS | TOKEN_RANGE(TOKEN_PLUS, TOKEN_MINUS) |
                                            TOKEN_BIT(TOKEN_INVALID) | TOKEN_BIT(TOKEN_SEMICOLON));
}

static void drop_semicolon(struct mender *mender) {
  if (last_emitted(mender) == TOKEN_SEMICOLON)
    mender->out.count--;
}

/* Constructs.  */

/* Null if the innermost group has none.  */
static struct construct *innermost(const struct mender *mender) {
  return mender->constructs.count > VEC_LAST(mender->groups).constructs
             ? &VEC_LAST(mender->constructs)
             : NULL;
}

static void open_construct(struct mender *mender, yytoken_kind_t keyword) {
  const struct construct *outer = innermost(mender);
  bool chained = outer != NULL && outer->part == IN_ELSE && outer->hole == mender->out.count - 1;
  struct construct construct = {keyword, mender->token->span.at, mender->line_start.column, IN_HEAD,
                                .braced = chained && outer->braced};
  VEC_PUSH(mender->arena, mender->constructs, construct);
  VEC_LAST(mender->groups).heads++;
}

static void close_construct(struct mender *mender) {
  if (VEC_POP(mender->constructs).part == IN_HEAD)
    VEC_LAST(mender->groups).heads--;
}

/* Emits KEYWORD, which is `then', `do' or `else', for the innermost construct.  */
static void begin_body(struct mender *mender, yytoken_kind_t keyword) {
  struct construct *construct = innermost(mender);
  if (construct->part == IN_HEAD)
    VEC_LAST(mender->groups).heads--;
  emit(mender, keyword);
  construct->part = keyword == TOKEN_ELSE ? IN_ELSE : IN_BODY;
  construct->hole = mender->out.count;
  construct->semicolons = mender->semicolons.count;
  emit(mender, HOLE);
}

static void end_head(struct mender *mender, yytoken_kind_t keyword) {
  if (VEC_LAST(mender->groups).heads == 0)
    open_construct(mender, keyword == TOKEN_THEN ? TOKEN_IF : TOKEN_WHILE);
  while (innermost(mender)->part != IN_HEAD)
    close_construct(mender);
  begin_body(mender, keyword);
}

static int semicolons_in(const struct mender *mender, const struct construct *construct) {
  return construct->part == IN_HEAD ? 0 : mender->semicolons.count - construct->semicolons;
}

/* Makes the body of CONSTRUCT reach up to here.  */
static void enclose_body(struct mender *mender, const struct construct *construct) {
  if (semicolons_in(mender, construct) == 0)
    return;
  drop_semicolon(mender);
  mender->out.at[construct->hole].kind = TOKEN_LPAREN;
  emit(mender, TOKEN_RPAREN);
  mender->semicolons.count = construct->semicolons;
}

/* The `if' that an `else' here is meant for, or null.  */
static struct construct *find_if(struct mender *mender) {
  struct construct *construct;
  while ((construct = innermost(mender)) != NULL &&
         (construct->keyword != TOKEN_IF || construct->part == IN_ELSE))
    close_construct(mender);
  return construct;
}

static void take_else(struct mender *mender) {
  const struct construct *construct = find_if(mender);
  if (construct == NULL) {
    emit(mender, TOKEN_ELSE);
    return;
  }
  int semicolons = semicolons_in(mender, construct);
  if (semicolons > 0)
    SYNTAX_ERROR(mender->semicolons.at[construct->semicolons],
                 "';' before 'else' ends the 'if'; %s",
                 semicolons == 1 && last_emitted(mender) == TOKEN_SEMICOLON
                     ? "remove it, and write 'if c then a else b'"
                     : "a sequence after 'then' needs parentheses: 'then (a; b) else'");
  enclose_body(mender, construct);
  begin_body(mender, TOKEN_ELSE);
}

static void take_elif(struct mender *mender) {
  SYNTAX_ERROR(mender->token->span, "Tiger has no '%s'; write 'else if'",
               mender->token->symbol->text);
  enclose_body(mender, innermost(mender));
  begin_body(mender, TOKEN_ELSE);
  open_construct(mender, TOKEN_IF);
  emit(mender, TOKEN_IF);
}

/* Other languages need no `;' after a block or an `end'.  */
static void separate(struct mender *mender) {
  yytoken_kind_t next = mender->token[1].kind;
  if (VEC_LAST(mender->groups).is_sequence && token_in(next, EXPRESSION_STARTERS) &&
      next != TOKEN_MINUS && mender->outlook[1].word != WORD_ELIF &&
      mender->outlook[1].word != WORD_END) {
    VEC_PUSH(mender->arena, mender->semicolons, mender->token->span);
    emit(mender, TOKEN_SEMICOLON);
  }
}

static void advance(struct mender *mender) {
  mender->token++;
  mender->outlook++;
  if (mender->token->span.at.line > mender->line_start.line)
    mender->line_start = mender->token->span.at;
}

static bool starts_line(const struct mender *mender) {
  return mender->token->span.at.column == mender->line_start.column;
}

/* The current token is meant to end a construct: the one above it, or else the innermost.  */
static void take_terminator(struct mender *mender) {
  const struct token *token = mender->token;
  while (starts_line(mender) && innermost(mender)->margin > token->span.at.column &&
         mender->constructs.count > VEC_LAST(mender->groups).constructs + 1)
    close_construct(mender);
  const struct construct *construct = innermost(mender);
  SYNTAX_ERROR(token->span, "'%s' takes no '%s'; a body of several expressions is written '(a; b)'",
               token_text(construct->keyword),
               token->kind == TOKEN_END ? "end" : token->symbol->text);
  mender->guessed |= semicolons_in(mender, construct) > 0 ||
                     token_in(token[1].kind, TOKEN_RANGE(TOKEN_LPAREN, TOKEN_GE));
  enclose_body(mender, construct);
  if (token[1].kind == construct->keyword && token[1].span.at.line == token->span.at.line)
    advance(mender); /* As in `end if'.  */
  close_construct(mender);
  separate(mender);
}

/* Whether the current `end' is for a construct.  That takes more of them than the open `let's
   need; which is the one too many, only the layout can tell.  */
static bool is_terminator(const struct mender *mender) {
  const struct group *group = &VEC_LAST(mender->groups);
  const struct construct *construct = innermost(mender);
  struct position at = mender->token->span.at;
  if (construct == NULL || !after_body(mender) || mender->spare_ends <= 0 ||
      mender->outlook->ends <= group->ends_needed)
    return false;
  if (group->ends_needed == 0)
    return true;
  if (starts_line(mender))
    return at.column > group->body.column || at.column >= construct->at.column;
  const struct token *next = &mender->token[1 + mender->outlook[1].first_end];
  if (group->ends_needed == 1 || next->span.at.line == at.line)
    return true;
  /* The next `end' may stand under this `in', or under that of an outer `let'.  */
  int column = next->span.at.column;
  if (next[-1].span.at.line < next->span.at.line && column <= group->body.column)
    return column == group->body.column && column > group[-1].body.column;
  return at.line != group->body.line && at.line == construct->at.line;
}

/* Groups.  */

static void open_group(struct mender *mender, yytoken_kind_t closer, bool is_block) {
  struct group group = {closer,
                        is_block,
                        .is_sequence = is_block || closer == TOKEN_END,
                        .body = mender->line_start,
                        .constructs = mender->constructs.count,
                        .semicolons = mender->semicolons.count};
  if (closer == TOKEN_RPAREN)
    group.is_sequence = last_emitted(mender) != TOKEN_ID;
  if (closer == TOKEN_END)
    group.ends_needed = VEC_LAST(mender->groups).ends_needed + 1;
  VEC_PUSH(mender->arena, mender->groups, group);
  emit(mender, is_block ? TOKEN_LPAREN : mender->token->kind);
}

/* Closes the group that awaits the current token, and any inside it that lack their `end'.  */
static struct group leave_group(struct mender *mender) {
  while (VEC_LAST(mender->groups).closer != mender->token->kind)
    mender->groups.count--;
  struct group group = VEC_POP(mender->groups);
  mender->constructs.count = group.constructs;
  mender->semicolons.count = group.semicolons;
  return group;
}

static void close_group(struct mender *mender) {
  if (!leave_group(mender).is_block) {
    emit(mender, mender->token->kind);
    return;
  }
  drop_semicolon(mender);
  emit(mender, TOKEN_RPAREN);
  separate(mender);
}

/* Whether the current `{' starts the body of CONSTRUCT, and no new record.  */
static bool starts_block(const struct mender *mender, const struct construct *construct) {
  const struct token *token = mender->token;
  if (token[1].kind != TOKEN_RBRACE &&
      token_in(token[2].kind, TOKEN_BIT(TOKEN_EQ) | TOKEN_BIT(TOKEN_COMMA)))
    return false;
  if (construct->part != IN_HEAD)
    return last_emitted(mender) == HOLE;
  return token_in(last_emitted(mender), EXPRESSION_ENDERS) &&
         !token_in(token[mender->outlook->closer + 1].kind,
                   TOKEN_RANGE(TOKEN_PLUS, TOKEN_GE) | TOKEN_BIT(TOKEN_THEN) | TOKEN_BIT(TOKEN_DO) |
                       TOKEN_BIT(TOKEN_TO));
}

static void take_brace(struct mender *mender) {
  struct construct *construct = innermost(mender);
  bool is_block = construct != NULL && starts_block(mender, construct);
  if (is_block) {
    yytoken_kind_t keyword = construct->keyword == TOKEN_IF ? TOKEN_THEN : TOKEN_DO;
    if (!construct->braced && construct->part == IN_HEAD)
      SYNTAX_ERROR(mender->token->span, "expected '%s'; " NO_BLOCKS("{ ... }"),
                   token_text(keyword));
    else if (!construct->braced)
      SYNTAX_ERROR(mender->token->span, NO_BLOCKS("{ ... }"));
    construct->braced = true;
    if (construct->part == IN_HEAD)
      begin_body(mender, keyword);
  }
  open_group(mender, TOKEN_RBRACE, is_block);
}

static void take_name(struct mender *mender) {
  enum foreign_word word = mender->outlook->word;
  if (word == WORD_BEGIN && mender->spare_ends >= 0) {
    SYNTAX_ERROR(mender->token->span, NO_BLOCKS("begin ... end"));
    open_group(mender, TOKEN_END, true);
  } else if (word == WORD_ELIF && after_body(mender) && find_if(mender) != NULL) {
    take_elif(mender);
  } else if (word == WORD_END && after_body(mender) && innermost(mender) != NULL &&
             !token_in(mender->token[1].kind, TOKEN_RANGE(TOKEN_LPAREN, TOKEN_GE))) {
    take_terminator(mender);
  } else {
    emit(mender, TOKEN_ID);
  }
}

static void take(struct mender *mender) {
  yytoken_kind_t kind = mender->token->kind;
  if (kind == TOKEN_ID) {
    take_name(mender);
  } else if (kind == TOKEN_THEN || kind == TOKEN_DO) {
    end_head(mender, kind);
  } else if (kind == TOKEN_ELSE) {
    take_else(mender);
  } else if (kind == TOKEN_LBRACE) {
    take_brace(mender);
  } else if (token_in(kind, OPENING_BRACKETS | TOKEN_BIT(TOKEN_LET))) {
    open_group(mender, mender->token[mender->outlook->closer].kind, false);
  } else if (kind == TOKEN_IN) {
    leave_group(mender);
    open_group(mender, TOKEN_END, false);
  } else if (kind == TOKEN_END && is_terminator(mender)) {
    mender->spare_ends--;
    take_terminator(mender);
  } else if (token_in(kind, CLOSING_BRACKETS) ||
             (kind == TOKEN_END && VEC_LAST(mender->groups).closer == TOKEN_END)) {
    close_group(mender);
  } else {
    if (kind == TOKEN_IF || kind == TOKEN_WHILE || kind == TOKEN_FOR)
      open_construct(mender, kind);
    else if (kind == TOKEN_SEMICOLON)
      VEC_PUSH(mender->arena, mender->semicolons, mender->token->span);
    else if (token_in(kind, DECLARATION_TOKENS | TOKEN_BIT(TOKEN_COMMA)))
      while (innermost(mender) != NULL)
        close_construct(mender);
    emit(mender, kind);
  }
}

bool mend(struct diagnostics *diag, token_vec *tokens) {
  struct arena arena = {0};
  struct mender mender = {diag, &arena, tokens->at, look_ahead(&arena, tokens),
                          .line_start = tokens->at[0].span.at};
  if (mender.outlook != NULL) {
    VEC_PUSH(&arena, mender.groups, (struct group){.closer = TOKEN_EOF});
    VEC_EACH(token, *tokens)
      if (token.kind == TOKEN_END)
        mender.spare_ends++;
      else if (token.kind == TOKEN_LET || mender.outlook[token_index].word == WORD_BEGIN)
        mender.spare_ends--;
    for (; mender.token->kind != TOKEN_EOF; advance(&mender))
      take(&mender);
    emit(&mender, TOKEN_EOF);
    tokens->count = 0;
    VEC_EACH(token, mender.out)
      if (token.kind != HOLE)
        VEC_PUSH(diag->arena, *tokens, token);
  }
  arena_free(&arena);
  return !mender.guessed;
}
