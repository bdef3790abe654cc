/* finish.c - a predictive parser (Appel, section 3.2) that builds nothing and cannot fail.

   If something that is still awaited can take the next token, all that comes before it is supplied
   in its shortest form.  If nothing can, the token is dropped.  A bracket is closed early only
   while the text has too few closing ones of its kind.  */
#include "front/finish.h"

#include <string.h>

#include "front/syntax_error.h"

/* Each takes another reading of the text.  */
enum { MOST_UNCLOSED_COMMENTS = 8 };

/* A part of a rule is a token or one of these.  */
/* clang-format off */
enum goal {
  TAKE = TOKEN_WHILE + 1, DROP, /* The next token, whatever it is.  */
  OPEN, CLOSE, NAMELESS,        /* `(', `)' and `function () =', which are never in the text.  */
  /* What may make a whole expression longer.  */
  OPERATORS, COMPARED, ALTERNATIVE, NAMED, INDEXED, SELECTED, MEMBER, CALLS,

  PROGRAM, BODY, SEQUENCE, MORE_ITEMS, ARGUMENTS, MORE_ARGUMENTS, INITS, MORE_INITS, EXP, OPERAND,
  DECS, STRAY, HEADING, PARAMETERS, ANNOTATION, FIELDS, MORE_FIELDS, DEFINITION,
  CLASS, PARENT, CLASS_BODY, MEMBERS, TYPE, TYPES, MORE_TYPES, ARROW, RESULT, RESULT_TYPES,
  GOAL_COUNT
};
/* clang-format on */

enum { MOST_PARTS = 8 };

static const struct rule {
  enum goal goal;
  token_set tokens;
  bool is_default;
  dialect only; /* If not 0, it needs one of these.  */
  unsigned char parts[MOST_PARTS];
} rules[] = {
#define T(name) TOKEN_##name
#define B(name) TOKEN_BIT(TOKEN_##name)
#define STARTERS EXPRESSION_STARTERS
#define ARITHMETIC TOKEN_RANGE(TOKEN_PLUS, TOKEN_DIVIDE)
#define LOGIC (B(AND) | B(OR))
#define COMPARISONS TOKEN_RANGE(TOKEN_EQ, TOKEN_GE)
#define SELECTORS (B(LBRACK) | B(DOT) | B(ASSIGN))
#define RULE(goal, tokens, ...) {goal, tokens, false, 0, {__VA_ARGS__}},
#define OTHERWISE(goal, tokens, ...) {goal, tokens, true, 0, {__VA_ARGS__}},
#define ONLY(only, goal, tokens, ...) {goal, tokens, false, only, {__VA_ARGS__}},
#include "front/finish.def"
};

struct awaited {
  int part;
  token_set takes; /* What it can take, or those after it can.  */
};

struct open_let {
  int margin; /* The column where its line starts.  */
  bool starts_line;
};

struct finisher {
  struct arena *arena;
  const struct symbol *nothing;
  const struct token *token; /* The next.  */
  struct position line_start;
  token_vec out;
  VEC(struct awaited) stack;
  VEC(struct open_let) lets;
  int missing[TOKEN_WHILE + 1]; /* By closing token: how many the text still lacks.  */

  token_set first[GOAL_COUNT];
  const struct rule *chosen[GOAL_COUNT][TOKEN_WHILE + 1];
};

static void choose_rules(struct finisher *f, dialect in_force) {
  for (int kind = 0; kind < TAKE; kind++)
    f->first[kind] = TOKEN_BIT(kind);
  for (const struct rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
    if (rule->only != 0 && (rule->only & in_force) == 0)
      continue;
    f->first[rule->goal] |= rule->tokens;
    for (int kind = 0; kind < TAKE; kind++)
      if (token_in(kind, rule->tokens) || (rule->is_default && !f->chosen[rule->goal][kind]))
        f->chosen[rule->goal][kind] = rule;
  }
}

static bool is_closer(int part) {
  return part < TAKE && token_in(part, CLOSING_BRACKETS | B(IN) | B(END));
}

static void count_token(struct finisher *f, yytoken_kind_t kind) {
  if (kind == TOKEN_LET) {
    f->missing[TOKEN_IN]++;
    f->missing[TOKEN_END]++;
  } else if (token_in(kind, OPENING_BRACKETS)) {
    f->missing[kind - TOKEN_LPAREN + TOKEN_RPAREN]++;
  } else if (is_closer(kind)) {
    f->missing[kind]--;
  }
}

/* IS_OPEN if the text has the bracket that PART may close.  */
static void await(struct finisher *f, int part, bool is_open) {
  bool is_wall = f->stack.count == 0 || (is_open && is_closer(part) && f->missing[part] <= 0);
  token_set beyond = is_wall ? B(EOF) : VEC_LAST(f->stack).takes;
  VEC_PUSH(f->arena, f->stack, (struct awaited){part, f->first[part] | beyond});
}

/* Tokens.  */

static bool starts_line(const struct finisher *f) {
  return f->token->span.at.column == f->line_start.column;
}

static void emit(struct finisher *f, struct token token) {
  VEC_PUSH(f->arena, f->out, token);
  if (token.kind == TOKEN_LET)
    VEC_PUSH(f->arena, f->lets, (struct open_let){f->line_start.column, starts_line(f)});
  else if (token.kind == TOKEN_END)
    f->lets.count--;
}

static void advance(struct finisher *f) {
  f->token++;
  if (f->token->span.at.line > f->line_start.line)
    f->line_start = f->token->span.at;
}

/* It stands just before the next token, so what is open reaches over the space where one types.  */
static void supply(struct finisher *f, yytoken_kind_t kind) {
  struct span span = {f->token->span.begin, f->token->span.begin, f->token->span.at};
  emit(f, (struct token){kind, span, .symbol = f->nothing});
}

static void close_body(struct finisher *f) {
  struct token last = VEC_LAST(f->out);
  emit(f, (struct token){TOKEN_RPAREN, .span = {last.span.end, last.span.end, last.span.at}});
}

static void supply_nameless(struct finisher *f) {
  static const yytoken_kind_t heading[] = {TOKEN_FUNCTION, TOKEN_ID, TOKEN_LPAREN, TOKEN_RPAREN,
                                           TOKEN_EQ};
  for (int i = 0; i < COUNT_OF(heading); i++)
    supply(f, heading[i]);
}

/* Decisions.  */

/* An `end' too many must not put the rest of the program out of all scopes.  */
static bool is_spare_end(const struct finisher *f) {
  return f->token->kind == TOKEN_END && f->missing[TOKEN_END] < 0 && f->lets.count == 1 &&
         f->token[1].kind != TOKEN_EOF;
}

/* Whether the layout says that the next token is for a `let' further out.  */
static bool leaves_let(const struct finisher *f) {
  if (f->lets.count < 2 || f->missing[TOKEN_IN] <= 0 || f->missing[TOKEN_END] <= 0 ||
      !starts_line(f) || !token_in(f->token->kind, DECLARATION_TOKENS | B(IN)))
    return false;
  struct open_let let = VEC_LAST(f->lets);
  int column = f->token->span.at.column;
  return column < let.margin ||
         (column == let.margin && !let.starts_line && f->token->kind != TOKEN_IN);
}

static void drop(struct finisher *f) {
  if (is_closer(f->token->kind) && f->missing[f->token->kind] < 0)
    f->missing[f->token->kind]++;
  /* What follows a stray word is no part of the expression before it.  */
  if (f->token->kind > TOKEN_APPLY || f->token->kind == TOKEN_ID)
    while (VEC_LAST(f->stack).part >= OPERATORS && VEC_LAST(f->stack).part <= CALLS)
      f->stack.count--;
  advance(f);
}

static void close_let(struct finisher *f) {
  f->stack.count -= 4; /* DECS `in' SEQUENCE `end' */
  supply(f, TOKEN_IN);
  supply(f, TOKEN_END);
  f->missing[TOKEN_IN]--;
  f->missing[TOKEN_END]--;
}

static void meet(struct finisher *f, int part) {
  yytoken_kind_t next = f->token->kind;
  if (part == TAKE || part == (int)next) {
    emit(f, *f->token);
    advance(f);
  } else if (part < TAKE) {
    supply(f, part);
    count_token(f, part);
  } else if (part == DROP) {
    advance(f);
  } else if (part == OPEN) {
    supply(f, TOKEN_LPAREN);
  } else if (part == CLOSE) {
    close_body(f);
  } else if (part == NAMELESS) {
    supply_nameless(f);
  } else if (f->chosen[part][next] != NULL) {
    const unsigned char *parts = f->chosen[part][next]->parts;
    for (int i = (int)strnlen((const char *)parts, MOST_PARTS); i > 0; i--)
      await(f, parts[i - 1], parts[0] == TAKE);
  }
}

static void derive(struct finisher *f, enum goal goal) {
  for (const struct token *token = f->token; token->kind != TOKEN_EOF; token++)
    count_token(f, token->kind);
  await(f, TOKEN_EOF, false);
  await(f, goal, false);
  while (f->stack.count > 1 || f->token->kind != TOKEN_EOF) {
    struct awaited top = VEC_LAST(f->stack);
    bool is_due = top.part == TAKE || top.part == DROP;
    if (!is_due && (!token_in(f->token->kind, top.takes) || is_spare_end(f))) {
      drop(f);
    } else if (top.part == DECS && leaves_let(f)) {
      close_let(f);
    } else {
      f->stack.count--;
      meet(f, top.part);
    }
  }
}

/* The whole.  */

token_vec unfinished_tokens(struct source source, struct symbol_table *symbols) {
  for (int comments = 0;; comments++) {
    struct diagnostics unheard = {.arena = symbols->arena, .source = &source};
    token_vec tokens = lexer_rest(lexer_new(&unheard, symbols));
    int at = unheard.list.count > 0 ? VEC_LAST(unheard.list).remark.span.begin : source.length;
    if (comments == MOST_UNCLOSED_COMMENTS || strncmp(source.text + at, "/*", 2) != 0)
      return tokens;
    char *text = arena_copy(symbols->arena, source.text, (size_t)source.length + 1);
    memset(text + at, ' ', strcspn(text + at, "\r\n"));
    source.text = text;
  }
}

token_vec finish_text(struct diagnostics *diag, struct program *program) {
  token_vec tokens = unfinished_tokens(*diag->source, &program->symbols);
  struct finisher *f = NEW(diag->arena, struct finisher);
  f->arena = diag->arena;
  f->nothing = symbol_intern(&program->symbols, "", 0);
  f->token = tokens.at;
  f->out.at = NEW_ARRAY(f->arena, struct token, f->out.capacity = tokens.count + tokens.count / 4);
  choose_rules(f, diag->source->rules);

  if (token_is_implied(f->token)) {
    tokens.at[tokens.count - 3] = VEC_LAST(tokens); /* In place of the implied `in'.  */
    emit(f, *f->token++);
    f->line_start = f->token->span.at;
    derive(f, DECS);
    supply(f, TOKEN_IN);
    supply(f, TOKEN_END);
  } else {
    f->line_start = f->token->span.at;
    derive(f, PROGRAM);
  }
  emit(f, *f->token);

  while (program->doubtful.count <= f->nothing->id)
    VEC_PUSH(f->arena, program->doubtful, false);
  program->doubtful.at[f->nothing->id] = true;
  return f->out;
}
