/* parse_trace.c - keeps the names of the symbols on the parser's stack, and prints each step.  */
#include "front/parse_trace.h"

#include <inttypes.h>
#include <string.h>

enum { PLACE_WIDTH = 8, ACTION_WIDTH = 36, MOST_SYMBOLS_SHOWN = 8 };

/* How a token's precedence compares with a rule's; if they are equal, how both associate.  */
enum reason { HIGHER, LOWER, LEFT, RIGHT, NONASSOC };
enum action { SHIFT, REDUCE, REFUSE };

static const struct {
  enum action action;
  const char *text;
} reasons[] = {
    [HIGHER] = {SHIFT, "the token is higher, so shift"},
    [LOWER] = {REDUCE, "the token is lower, so reduce"},
    [LEFT] = {REDUCE, "equal and %left, so reduce"},
    [RIGHT] = {SHIFT, "equal and %right, so shift"},
    [NONASSOC] = {REFUSE, "equal and %nonassoc, so error"},
};

/* Those that Bison resolved: whether to reduce by LEFT -> RIGHT, or to shift TOKEN.  */
static const struct conflict {
  const char *left, *right, *token;
  enum reason reason;
} conflicts[] = {
#include "front/precedence.inc"
};

struct entry {
  const char *name; /* As in parser.y.  */
  struct span span; /* Of its first token; nowhere if it has none.  */
};

struct parse_trace {
  struct arena *arena;
  struct printer *printer;
  const struct span *span, *last_span; /* Those still to be shown.  */
  int lines_before;
  const char *token_names[TOKEN_WHILE + 1];
  VEC(struct entry) stack;
  struct token token, next;              /* The last that was read, and the one after it.  */
  enum { GONE, WAITING, REFUSED } state; /* Of TOKEN.  */
  struct span shifted;                   /* Of the last token that was shifted.  */
};

/* Lines.  */

static bool is_shown(struct parse_trace *trace, struct span span) {
  while (trace->span < trace->last_span && trace->span[1].begin <= span.begin)
    trace->span++;
  return trace->span->begin <= span.begin && span.end <= trace->span->end;
}

/* Starts the line of a step at SPAN, unless that is not to be shown.  */
static bool begin_line(struct parse_trace *trace, struct span span) {
  if (!is_shown(trace, span))
    return false;
  printer_line(trace->printer, span.at, 0);
  int width =
      fprintf(trace->printer->out, "%d:%d", span.at.line - trace->lines_before, span.at.column);
  fprintf(trace->printer->out, "%*s", width < PLACE_WIDTH ? PLACE_WIDTH - width : 1, "");
  return true;
}

/* Prints the stack from FIRST up, each symbol after a space.  Returns the width.  */
static int print_symbols(const struct parse_trace *trace, int first) {
  int width = 0;
  for (int i = first; i < trace->stack.count; i++)
    width += fprintf(trace->printer->out, " %s", trace->stack.at[i].name);
  return width;
}

/* Ends a line whose action took WIDTH with the top of the stack.  */
static void end_line(const struct parse_trace *trace, int width) {
  FILE *out = trace->printer->out;
  int hidden = trace->stack.count - MOST_SYMBOLS_SHOWN;
  fprintf(out, "%*s|", width < ACTION_WIDTH ? ACTION_WIDTH - width : 1, "");
  if (hidden > 0)
    fprintf(out, " (%d more)", hidden);
  print_symbols(trace, hidden > 0 ? hidden : 0);
  fputc('\n', out);
}

/* A step that concerns the token that was read.  */
static void print_step(struct parse_trace *trace, const char *action) {
  const struct token *token = &trace->token;
  FILE *out = trace->printer->out;
  if (!begin_line(trace, token->span))
    return;
  int width = fprintf(out, "%s %s", action, trace->token_names[token->kind]);
  if (token->kind == TOKEN_ID)
    width += fprintf(out, "(%s)", token->symbol->text);
  else if (token->kind == TOKEN_INT)
    width += fprintf(out, "(%" PRId64 ")", token->integer);
  end_line(trace, width);
}

/* Precedence.  */

/* Whether the symbols of RIGHT are the last of the first DEPTH on the stack.  */
static bool is_handle(const struct parse_trace *trace, const char *right, int depth) {
  for (size_t rest = strlen(right); depth > 0; rest--) {
    const char *name = trace->stack.at[--depth].name;
    size_t length = strlen(name);
    if (length > rest || strncmp(right + rest - length, name, length) != 0)
      return false;
    rest -= length;
    if (rest == 0 || right[rest - 1] != ' ')
      return rest == 0;
  }
  return false;
}

/* If precedence chose ACTION for TOKEN with DEPTH symbols on the stack, says so.  */
static bool explain(struct parse_trace *trace, const struct token *token, enum action action,
                    int depth) {
  const char *text = token_text(token->kind);
  for (int i = 0; i < COUNT_OF(conflicts); i++) {
    const struct conflict *conflict = &conflicts[i];
    if (reasons[conflict->reason].action == action && strcmp(conflict->token, text) == 0 &&
        is_handle(trace, conflict->right, depth)) {
      if (begin_line(trace, token->span))
        fprintf(trace->printer->out, "; precedence of %s -> %s against \"%s\": %s\n",
                conflict->left, conflict->right, text, reasons[conflict->reason].text);
      return true;
    }
  }
  return false;
}

/* The parser looks through the reductions ahead before it makes any, so it refuses the second
   sign of `a < b < c' while b is still a name.  This tries each symbol as the `exp' that it would
   have become.  */
static void explain_refusal(struct parse_trace *trace) {
  struct entry *stack = trace->stack.at;
  for (int top = trace->stack.count - 1; top > 0; top--) {
    const char *name = stack[top].name;
    stack[top].name = "exp";
    bool found = explain(trace, &trace->token, REFUSE, top + 1);
    stack[top].name = name;
    if (found)
      return;
  }
}

/* Steps.  */

static void push(struct parse_trace *trace, const char *name, struct span span) {
  VEC_PUSH(trace->arena, trace->stack, (struct entry){name, span});
}

static void shift(struct parse_trace *trace) {
  explain(trace, &trace->token, SHIFT, trace->stack.count);
  push(trace, trace->token_names[trace->token.kind], trace->token.span);
  print_step(trace, "shift");
  trace->shifted = trace->token.span;
  trace->state = GONE;
}

void trace_read(struct parse_trace *trace, const struct token *token, const struct token *next) {
  if (trace->state == WAITING)
    shift(trace);
  bool resumes = trace->state == REFUSED;
  if (trace->shifted.at.line == 0)
    trace->shifted = token->span;
  trace->token = *token;
  trace->next = *next;
  trace->state = WAITING;
  if (resumes)
    print_step(trace, "resume at");
}

void trace_reduce(struct parse_trace *trace, const char *name, int length, bool has_token) {
  if (trace->state == WAITING && !has_token)
    shift(trace);
  /* Where a rule wins against every token, the parser reduces without reading the next.  */
  if (trace->state != REFUSED)
    explain(trace, has_token ? &trace->token : &trace->next, REDUCE, trace->stack.count);
  int first = trace->stack.count - length, width = 0;
  struct span span = {0};
  for (int i = first; i < trace->stack.count && span.at.line == 0; i++)
    span = trace->stack.at[i].span;
  bool shown = begin_line(trace, span.at.line != 0 ? span : trace->shifted);
  if (shown) {
    width = fprintf(trace->printer->out, "reduce %s ->%s", name, length == 0 ? " %empty" : "");
    width += print_symbols(trace, first);
  }
  trace->stack.count = first;
  push(trace, name, span);
  if (shown)
    end_line(trace, width);
}

void trace_error(struct parse_trace *trace, token_set expected) {
  if (is_chained_comparison(trace->token.kind, expected))
    explain_refusal(trace);
  print_step(trace, "error at");
  trace->state = REFUSED;
}

void trace_unwind(struct parse_trace *trace, int depth) {
  int popped = trace->stack.count - depth;
  trace->stack.count = depth;
  push(trace, "error", trace->token.span);
  if (begin_line(trace, trace->token.span))
    end_line(trace, fprintf(trace->printer->out, "pop %d, shift error", popped));
}

static const char *name_token(struct arena *arena, yytoken_kind_t kind) {
  return kind == TOKEN_EOF       ? "EOF"
         : kind == TOKEN_INVALID ? "INVALID"
         : kind == TOKEN_ID      ? "ID"
         : kind == TOKEN_STRING  ? "STRING"
         : kind == TOKEN_INT     ? "INT"
                                 : arena_printf(arena, "\"%s\"", token_text(kind));
}

void trace_parse(struct printer *printer, const struct source *file, const struct span *spans,
                 int count) {
  struct arena arena = {0};
  struct diagnostics unheard = {.arena = &arena, .source = file};
  struct symbol_table symbols = {.arena = &arena};
  struct parse_trace trace = {&arena, printer, spans, .last_span = &spans[count - 1],
                              .lines_before = file->lines_before};
  for (yytoken_kind_t kind = TOKEN_EOF; kind <= TOKEN_WHILE; kind++)
    trace.token_names[kind] = name_token(&arena, kind);
  token_vec tokens = lexer_rest(lexer_new(&unheard, &symbols));
  /* The end of the file is shown at the last token, not on an empty line after it.  */
  if (tokens.count > 1)
    VEC_LAST(tokens).span = tokens.at[tokens.count - 2].span;
  bool accepted = parse_traced(&unheard, tokens, &trace);
  if (begin_line(&trace, trace.token.span))
    end_line(&trace, fprintf(printer->out, "%s", accepted ? "accept" : "give up"));
  arena_free(&arena);
}
