/* scan.c - from text to lexemes.  */
#include "treefile/scan.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "front/lexer.h"

struct spelt {
  const char *text;
  int meaning;
};

static const struct spelt binop_spellings[] = {
    {"PLUS", BINOP_PLUS},      {"+", BINOP_PLUS},        {"MINUS", BINOP_MINUS},
    {"-", BINOP_MINUS},        {"MUL", BINOP_MUL},       {"TIMES", BINOP_MUL},
    {"*", BINOP_MUL},          {"DIV", BINOP_DIV},       {"DIVIDE", BINOP_DIV},
    {"/", BINOP_DIV},          {"AND", BINOP_AND},       {"OR", BINOP_OR},
    {"XOR", BINOP_XOR},        {"LSHIFT", BINOP_LSHIFT}, {"RSHIFT", BINOP_RSHIFT},
    {"ARSHIFT", BINOP_ARSHIFT}};

#define X(id, ...) {#id, RELOP_##id},
static const struct spelt relop_spellings[] = {{"=", RELOP_EQ},  {"<>", RELOP_NE}, {"!=", RELOP_NE},
                                               {"<", RELOP_LT},  {">", RELOP_GT},  {"<=", RELOP_LE},
                                               {">=", RELOP_GE}, RELOPS(X)};
#undef X

static void step_to(struct scanner *s, int end) {
  while (s->offset < end)
    source_step(s->diag->source, &s->offset, &s->at);
}

static bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool is_in_name(char c) {
  return isalnum((unsigned char)c) || c == '_' || c == '.' || c == '$' || c == '%';
}

static void skip_space(struct scanner *s) {
  const struct source *source = s->diag->source;
  int end = s->offset;
  for (bool in_comment = false; end < source->length; end++) {
    in_comment = source->text[end] == ';' || (in_comment && !source_ends_line(source, end));
    if (!in_comment && !is_space(source->text[end]))
      break;
  }
  step_to(s, end);
}

/* Strings.  */

/* Past the closing quote, or else at the end of the line.  */
static int end_of_string(const struct source *source, int quote) {
  const char *text = source->text;
  int i = quote + 1;
  while (!source_ends_line(source, i) && text[i] != '"') {
    if (text[i++] != '\\')
      continue;
    if (text[i] == '^' && text[i + 1] == '\\')
      i++;
    while (is_space(text[i]))
      i++;
    if (text[i] == '\\' || text[i] == '"')
      i++;
  }
  return i + (text[i] == '"');
}

/* Tiger's own lexer reads the literal, as a text by itself.  */
static bool read_string(struct scanner *s, struct lexeme *lexeme) {
  struct arena scratch = {0};
  int length = lexeme_length(*lexeme);
  char *text = memcpy(arena_alloc(&scratch, (size_t)length + 1), lexeme_text(s, *lexeme), length);
  struct diagnostics inner = {.arena = &scratch,
                              .source = &(struct source){"", text, .length = length}};
  struct symbol_table bytes = {.arena = &scratch};
  const struct symbol *string = lexer_next(lexer_new(&inner, &bytes)).symbol;
  bool is_good = inner.status == FAULT_NONE;
  if (is_good) {
    lexeme->string =
        arena_copy(s->diag->arena, string, sizeof *string + (size_t)string->length + 1);
  } else {
    struct remark error = inner.list.at[0].remark;
    step_to(s, lexeme->span.begin + error.span.begin);
    diag_error(s->diag, FAULT_LEXICAL,
               (struct span){s->offset, lexeme->span.begin + error.span.end, s->at}, "%s",
               error.text);
  }
  arena_free(&scratch);
  return is_good;
}

/* Lexemes.  */

static void report_stray(struct scanner *s) {
  const char *text = s->diag->source->text + s->offset;
  int code, length = utf8_decode(text, &code);
  struct span span = {s->offset, s->offset + length, s->at};
  if (s->offset <= 1 && (code == 0 || code >= 0xfe) && length == 1)
    diag_error(s->diag, FAULT_LEXICAL, span, "this file is binary or in UTF-16; save it as UTF-8");
  else if (length > 1)
    diag_error(s->diag, FAULT_LEXICAL, span,
               "stray character U+%04X; only comments and strings may hold more than ASCII",
               (unsigned)code);
  else if (code > ' ' && code <= '~')
    diag_error(s->diag, FAULT_LEXICAL, span, "stray '%c'", code);
  else
    diag_error(s->diag, FAULT_LEXICAL, span, "stray byte 0x%02X", (unsigned)code);
}

/* The length of the lexeme at TEXT, which is no string; 0 if there is none.  */
static int measure(const struct scanner *s, const char *text, enum lexeme_kind *kind) {
  int digits = (*text == '-' || *text == '~') && isdigit((unsigned char)text[1]) ? 1 : 0;
  while (isdigit((unsigned char)text[digits]))
    digits++;
  int name = 0;
  while (is_in_name(text[name]))
    name++;
  if (digits > 0 || name > 0) {
    *kind = name > digits ? LEXEME_NAME : LEXEME_NUMBER;
    return name > digits ? name : digits;
  }
  *kind = *text == '('                ? LEXEME_OPEN
          : *text == ')'              ? LEXEME_CLOSE
          : *text == ','              ? LEXEME_COMMA
          : *text == ':' && s->colons ? LEXEME_COLON
                                      : LEXEME_SIGN;
  if (*kind != LEXEME_SIGN)
    return 1;
  if (*text == '\0')
    return 0;
  if ((strchr("<>!", *text) != NULL && text[1] == '=') || (*text == '<' && text[1] == '>'))
    return 2;
  return strchr("+-*/=<>", *text) != NULL;
}

static struct lexeme scan(struct scanner *s) {
  const struct source *source = s->diag->source;
  struct lexeme end = {LEXEME_END, {s->offset, s->offset, s->at}, NULL};
  if (s->diag->status == FAULT_LEXICAL)
    return end;
  skip_space(s);
  if (s->offset == source->length)
    return end;
  struct lexeme lexeme = {LEXEME_STRING, {s->offset, s->offset, s->at}, NULL};
  if (source->text[s->offset] == '"') {
    lexeme.span.end = end_of_string(source, s->offset);
    s->failed |= !read_string(s, &lexeme);
  } else {
    lexeme.span.end += measure(s, source->text + s->offset, &lexeme.kind);
  }
  if (lexeme_length(lexeme) == 0) {
    report_stray(s);
    s->failed = true;
  }
  step_to(s, lexeme.span.end);
  return s->diag->status == FAULT_LEXICAL ? end : lexeme;
}

void scanner_start(struct scanner *s, struct diagnostics *diag, bool colons) {
  *s = (struct scanner){
      .diag = diag, .colons = colons, .offset = source_start(diag->source), .at = {1, 1, 0}};
  s->now = scan(s);
  s->next = scan(s);
}

struct lexeme scanner_take(struct scanner *s) {
  struct lexeme taken = s->now;
  s->last_end = taken.span.end;
  s->now = s->next;
  s->next = scan(s);
  return taken;
}

bool scanner_accept(struct scanner *s, enum lexeme_kind kind) {
  if (s->now.kind != kind)
    return false;
  scanner_take(s);
  return true;
}

/* A lexical error further on is reported too, since its status is the lower.  */
bool scanner_fail(struct scanner *s, struct span span, const char *format, ...) {
  if (!s->failed) {
    char message[BUFSIZ];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    diag_error(s->diag, FAULT_SYNTAX, span, "%s", message);
  }
  s->failed = true;
  while (s->now.kind != LEXEME_END)
    scanner_take(s);
  return false;
}

bool scanner_expected(struct scanner *s, const char *what) {
  if (s->now.kind == LEXEME_END || s->now.kind == LEXEME_STRING)
    return scanner_fail(s, s->now.span, "expected %s, not %s", what,
                        s->now.kind == LEXEME_END ? "the end of the file" : "a string");
  return scanner_fail(s, s->now.span, "expected %s, not '%.*s'", what, lexeme_length(s->now),
                      lexeme_text(s, s->now));
}

bool lexeme_is(const struct scanner *s, struct lexeme lexeme, const char *text) {
  const char *own = lexeme_text(s, lexeme);
  size_t length = (size_t)lexeme_length(lexeme);
  return own[0] == text[0] && strlen(text) == length && memcmp(own, text, length) == 0;
}

bool lexeme_is_name(const struct scanner *s, struct lexeme lexeme) {
  return lexeme.kind == LEXEME_NAME ||
         (lexeme.kind == LEXEME_NUMBER && isdigit((unsigned char)*lexeme_text(s, lexeme)));
}

int64_t lexeme_number(const struct scanner *s, struct lexeme lexeme) {
  const char *text = lexeme_text(s, lexeme);
  bool negative = !isdigit((unsigned char)text[0]);
  uint64_t value = 0;
  for (int i = negative; i < lexeme_length(lexeme); i++)
    value = 10 * value + (uint64_t)(text[i] - '0');
  return (int64_t)(negative ? -value : value);
}

static int meaning_of(const struct scanner *s, struct lexeme lexeme, const struct spelt *spellings,
                      int count) {
  for (int i = 0; i < count; i++)
    if (lexeme_is(s, lexeme, spellings[i].text))
      return spellings[i].meaning;
  return -1;
}

int lexeme_binop(const struct scanner *s, struct lexeme lexeme) {
  return meaning_of(s, lexeme, binop_spellings, COUNT_OF(binop_spellings));
}

int lexeme_relop(const struct scanner *s, struct lexeme lexeme) {
  return meaning_of(s, lexeme, relop_spellings, COUNT_OF(relop_spellings));
}
