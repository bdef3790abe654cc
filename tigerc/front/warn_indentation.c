/* warn_indentation.c - finds an expression that is laid out as part of the body of the `do',
   `then' or `else' before it, though a `;' has ended that body.  The abstract syntax has lost the
   parentheses, so the layout is read from the tokens.  */
#include "front/lexer.h"
#include "front/warn.h"

struct layout {
  struct diagnostics *diag;
  struct arena *arena;
  VEC(struct token) tokens; /* Without their symbols.  */
};

static void keep_token(void *data, const struct token *token) {
  struct layout *layout = data;
  VEC_PUSH(layout->arena, layout->tokens, (struct token){token->kind, .span = token->span});
}

static const struct token *first_token(const struct layout *layout, const struct exp *exp) {
  const struct token *low = layout->tokens.at, *high = &VEC_LAST(layout->tokens);
  while (low < high) {
    const struct token *middle = low + (high - low) / 2;
    struct position at = middle->span.at;
    if (at.line != exp->span.at.line ? at.line < exp->span.at.line
                                     : middle->span.begin < exp->span.begin)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* The body that comes last in EXP, or null.  */
static const struct exp *last_body(const struct exp *exp) {
  while (exp->kind == EXP_ASSIGN && exp->assign.value->span.end == exp->span.end)
    exp = exp->assign.value;
  const struct exp *body = exp->kind == EXP_WHILE          ? exp->while_loop.body
                           : exp->kind == EXP_FOR          ? exp->for_loop.body
                           : exp->kind != EXP_IF           ? NULL
                           : exp->branch.otherwise != NULL ? exp->branch.otherwise
                                                           : exp->branch.then;
  /* Parentheses show where a body ends, whatever the layout.  */
  return body != NULL && body->kind != EXP_SEQ && body->span.end == exp->span.end ? body : NULL;
}

static bool starts_line(const struct token *token) {
  return token[-1].span.at.line < token->span.at.line;
}

/* Whether NEXT stands under BODY, or beside it on a line of their own.  */
static bool seems_to_join(const struct token *body, const struct token *next) {
  return starts_line(next) ? next->span.at.column == body->span.at.column
                           : next->span.at.line == body->span.at.line && starts_line(body);
}

/* NEXT follows ITEM in a sequence, and would belong in the column MARGIN.  */
static void check_item(const struct layout *layout, const struct exp *item, int margin,
                       const struct token *next) {
  if (next[-2].span.end != item->span.end) /* A parenthesis closes before the `;'.  */
    return;
  for (const struct exp *exp = last_body(item); exp != NULL; exp = last_body(exp)) {
    const struct token *body = first_token(layout, exp), *keyword = body - 1;
    if (body->span.at.column > margin && seems_to_join(body, next)) {
      const char *word = token_text(keyword->kind);
      diag_warning(layout->diag, "misleading-indentation", next->span,
                   "this is indented as if it belonged to the '%s', but it does not", word);
      diag_note(layout->diag, keyword->span,
                "'%s' takes one expression; put a sequence in parentheses", word);
      return;
    }
  }
}

static void check_sequence(const struct layout *layout, const exp_vec *items) {
  struct position line_start = items->at[0]->span.at; /* Of the first item on the line.  */
  for (int i = 1; i < items->count; i++) {
    const struct token *next = first_token(layout, items->at[i]);
    while (next[-1].kind == TOKEN_LPAREN)
      next--;
    check_item(layout, items->at[i - 1], line_start.column, next);
    if (next->span.at.line > line_start.line)
      line_start = next->span.at;
  }
}

static void walk(void *layout, struct exp *exp) {
  if (exp->kind == EXP_SEQ && exp->seq.count > 1)
    check_sequence(layout, &exp->seq);
  exp_each_child(exp, walk, layout);
}

void warn_indentation(struct diagnostics *diag, const struct program *program) {
  struct arena arena = {0};
  struct layout layout = {diag, .arena = &arena};
  for (int i = 0; i < source_count(program->source); i++) {
    const struct source *file = source_file(program->source, i);
    struct span all = source_whole(file);
    lexer_scan(file, &all, 1, keep_token, &layout);
  }
  walk(&layout, program->main->body);
  arena_free(&arena);
}
