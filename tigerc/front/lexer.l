/* lexer.l - the tokens of Tiger, and the lexical mistakes that people make (Appel, chapter 2).
   No pattern repeats over NUL: flex would scan the token again at each one.  */

%option reentrant extra-type="struct lexer *"
%option 8bit never-interactive nodefault noinput nounput noyywrap warn
%option noyyalloc noyyfree noyyrealloc

%top{
#include "front/syntax_error.h"
}

%{
struct lexer {
  void *scanner;
  struct diagnostics *diag;
  struct symbol_table *symbols;
  dialect rules;
  token_vec waiting;   /* To be given before any more is read, the last first.  */
  bool in_implied_let;
  struct token token;  /* The one being read.  */
  struct span match;   /* What the last pattern matched.  */
  int counted;         /* The offset whose position is MATCH.at.  */
  struct span opening; /* The quote or the outermost comment sign that is open.  */
  int comment_depth;
  VEC(char) string;    /* The bytes of the open string.  */
  bool string_spans_lines;
  int stray_end;       /* Where the last stray character ended.  */
};

#define YY_DECL static yytoken_kind_t scan(struct lexer *lexer, yyscan_t yyscanner)
#define YY_USER_ACTION advance(lexer, yyleng);
#define YY_FATAL_ERROR(message) ((void)yy_fatal_error, internal_error("lexer: %s", message))
#define LEXICAL_ERROR(...) diag_error(lexer->diag, FAULT_LEXICAL, lexer->match, __VA_ARGS__)
#define SYNTAX_ERROR(...) diag_error(lexer->diag, FAULT_SYNTAX, lexer->match, __VA_ARGS__)
#define HAS(rule) ((lexer->rules & (rule)) != 0)
#define NO_LINE_COMMENTS "Tiger has no '//' comments; write '/* ... */'"

static void advance(struct lexer *lexer, int length);
static yytoken_kind_t with_symbol(struct lexer *lexer, yytoken_kind_t kind, const char *text,
                                  int length);
static yytoken_kind_t keyword_if(struct lexer *lexer, enum dialect_rule rule, yytoken_kind_t kind);
static yytoken_kind_t integer(struct lexer *lexer, const char *digits);
static void append(struct lexer *lexer, int byte);
static void append_extension(struct lexer *lexer, const char *escape, int byte);
static bool string_goes_on(const struct lexer *lexer);
static yytoken_kind_t unclosed_string(struct lexer *lexer);
static void stray(struct lexer *lexer);
%}

%x COMMENT STRING OCTAL_STRING

SPACE       [ \t\r\n\f\v]
NAME        [A-Za-z][A-Za-z0-9_]*
HEX         [0-9A-Fa-f]
MULTIBYTE   [\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}

/* What word processors put in, as UTF-8 and as Windows-1252.  */
CURLY_QUOTE \xe2\x80[\x98\x99\x9c\x9d\x9e]|[\x91-\x94]
HARD_SPACE  \xc2\xa0|\xe2\x80\xaf|\xa0
INVISIBLE   \xef\xbb\xbf|\xe2\x80[\x8b-\x8f]
UNQUOTED    [^\0\r\n"\x80-\xff]|[\xc2-\xdf][\x80-\xbf]

/* Text within a line that is no lexical error, other than a star.  */
LAWFUL      {NAME}|[0-9 \t\f\v,:;()\[\]{}.+\-/=<>&|]|\"([^\0\r\n"\\]|\\[nt"\\])*\"

%%

[ \t\r\n]+  ;
[\f\v]+     if (HAS(RULE_PLAIN_SPACE)) stray(lexer);

"array"     return TOKEN_ARRAY;
"break"     return TOKEN_BREAK;
"do"        return TOKEN_DO;
"else"      return TOKEN_ELSE;
"end"       return TOKEN_END;
"for"       return TOKEN_FOR;
"function"  return TOKEN_FUNCTION;
"if"        return TOKEN_IF;
"in"        return TOKEN_IN;
"let"       return TOKEN_LET;
"nil"       return TOKEN_NIL;
"of"        return TOKEN_OF;
"then"      return TOKEN_THEN;
"to"        return TOKEN_TO;
"type"      return TOKEN_TYPE;
"var"       return TOKEN_VAR;
"while"     return TOKEN_WHILE;

","         return TOKEN_COMMA;
":"         return TOKEN_COLON;
";"         return TOKEN_SEMICOLON;
"("         return TOKEN_LPAREN;
")"         return TOKEN_RPAREN;
"["         return TOKEN_LBRACK;
"]"         return TOKEN_RBRACK;
"{"         return TOKEN_LBRACE;
"}"         return TOKEN_RBRACE;
"."         return TOKEN_DOT;
":="        return TOKEN_ASSIGN;
"+"         return TOKEN_PLUS;
"-"         return TOKEN_MINUS;
"*"         return TOKEN_TIMES;
"/"         return TOKEN_DIVIDE;
"="         return TOKEN_EQ;
"<>"        return TOKEN_NEQ;
"<"         return TOKEN_LT;
"<="        return TOKEN_LE;
">"         return TOKEN_GT;
">="        return TOKEN_GE;
"&"         return TOKEN_AND;
"|"         return TOKEN_OR;

"class"     return keyword_if(lexer, RULE_CLASS_WORDS, TOKEN_CLASS);
"extends"   return keyword_if(lexer, RULE_CLASS_WORDS, TOKEN_EXTENDS);
"method"    return keyword_if(lexer, RULE_CLASS_WORDS, TOKEN_METHOD);
"new"       return keyword_if(lexer, RULE_CLASS_WORDS, TOKEN_NEW);
"import"    return keyword_if(lexer, RULE_IMPORTS, TOKEN_IMPORT);
"primitive" return keyword_if(lexer, RULE_IMPORTS, TOKEN_PRIMITIVE);
"->"        {
              if (HAS(RULE_CLOSURES))
                return TOKEN_ARROW;
              yyless(1);
              lexer->match.end--;
              return TOKEN_MINUS;
            }

{NAME}      return with_symbol(lexer, TOKEN_ID, yytext, yyleng);
[0-9]+      return integer(lexer, yytext);

"/*"        { lexer->opening = lexer->match; lexer->comment_depth = 1; BEGIN(COMMENT); }
<COMMENT>{
  "/*"      lexer->comment_depth++;
  "*/"      if (--lexer->comment_depth == 0) BEGIN(INITIAL);
  [^\0*/]+|[\0*/]  ;
  <<EOF>>   {
              diag_error(lexer->diag, FAULT_LEXICAL, lexer->opening,
                         "this comment is never closed; comments nest, so each '/*' needs a '*/'");
              BEGIN(INITIAL);
              return TOKEN_INVALID;
            }
}

\"          {
              lexer->opening = lexer->match;
              lexer->string.count = 0;
              lexer->string_spans_lines = false;
              BEGIN(HAS(RULE_OCTAL_STRINGS) ? OCTAL_STRING : STRING);
            }
<OCTAL_STRING>{
  \\[0-3][0-7]{2}  append(lexer, (int)strtol(yytext + 1, NULL, 8));
  \\[0-9]{1,3}  LEXICAL_ERROR("the escape '%s' needs three octal digits, up to 377", yytext);
  \r\n|\n\r|[\r\n]  append(lexer, '\n');
}
<STRING>{
  \\([01][0-9]{2}|2[0-4][0-9]|25[0-5])  append(lexer, (int)strtol(yytext + 1, NULL, 10));
  \\\^[@-_a-z]  append(lexer, yytext[2] & 0x1f);
  \\\^\?    append(lexer, 0x7f);
  \\{SPACE}+\\  ;

  \\[0-9]{3}    LEXICAL_ERROR("the escape '%s' is above 255", yytext);
  \\[0-9]{1,2}  LEXICAL_ERROR("the escape '%s' needs three decimal digits", yytext);
  \\\^          LEXICAL_ERROR("the escape '\\^' needs a letter or one of @ [ \\ ] ^ _ ?");
  \\{SPACE}+    LEXICAL_ERROR("white space after a backslash must end with another backslash");
}
<STRING,OCTAL_STRING>{
  \"        {
              BEGIN(INITIAL);
              lexer->match = span_join(lexer->opening, lexer->match);
              lexer->counted = lexer->match.begin;
              return with_symbol(lexer, TOKEN_STRING, lexer->string.at, lexer->string.count);
            }
  [^\0\r\n"\\]+|\0  for (int i = 0; i < yyleng; i++) append(lexer, yytext[i]);
  \\n       append(lexer, '\n');
  \\t       append(lexer, '\t');
  \\[\\"]   append(lexer, yytext[1]);
  \\r       append_extension(lexer, yytext, '\r');
  \\a       append_extension(lexer, yytext, '\a');
  \\b       append_extension(lexer, yytext, '\b');
  \\f       append_extension(lexer, yytext, '\f');
  \\v       append_extension(lexer, yytext, '\v');
  \\x{HEX}{2}  append_extension(lexer, yytext, (int)strtol(yytext + 2, NULL, 16));

  \\x{HEX}?     LEXICAL_ERROR("the escape '%s' needs two hexadecimal digits", yytext);
  \\[!-~]       LEXICAL_ERROR("unknown escape '%s'; a backslash is written '\\\\'", yytext);
  \\            LEXICAL_ERROR("unknown escape; a backslash is written '\\\\'");
  [\r\n]    {
              if (!lexer->string_spans_lines) {
                if (!string_goes_on(lexer)) {
                  BEGIN(INITIAL);
                  return unclosed_string(lexer);
                }
                diag_error(lexer->diag, FAULT_LEXICAL, span_join(lexer->opening, lexer->match),
                           "a string cannot hold a line break; write '\\n', or end the line and "
                           "start the next with '\\'");
                lexer->string_spans_lines = true;
              }
            }
  <<EOF>>   { BEGIN(INITIAL); return unclosed_string(lexer); }
}

 /* Habits from other languages.  Where the text is a row of Tiger's tokens, the error is one of
    syntax.  A slash before a comment is a division.  */
"=="        { SYNTAX_ERROR("Tiger has no '=='; equality is written '='"); return TOKEN_EQ; }
"&&"        { SYNTAX_ERROR("Tiger has no '&&'; 'and' is written '&'"); return TOKEN_AND; }
"||"        { SYNTAX_ERROR("Tiger has no '||'; 'or' is written '|'"); return TOKEN_OR; }
"!="        { LEXICAL_ERROR("Tiger has no '!='; inequality is written '<>'"); return TOKEN_NEQ; }
"!"         { LEXICAL_ERROR("Tiger has no '!'; write 'not(...)'"); return TOKEN_INVALID; }
"%"         { LEXICAL_ERROR("Tiger has no '%%'; write 'a - a / b * b'"); return TOKEN_TIMES; }
"%="        {
              LEXICAL_ERROR("Tiger has no '%%='; write 'a := a - a / b * b'");
              return TOKEN_INVALID;
            }
"//*"       { yyless(1); lexer->match.end -= 2; return TOKEN_DIVIDE; }
"//"({LAWFUL}({LAWFUL}|"*")*)?  SYNTAX_ERROR(NO_LINE_COMMENTS);
"//"[^\0\r\n*][^\0\r\n]*  LEXICAL_ERROR(NO_LINE_COMMENTS);
_[A-Za-z0-9_]*  {
              if (strcmp(yytext, "_main") != 0)
                LEXICAL_ERROR("a name must start with a letter, not '_'");
              else if (!HAS(RULE_DECLARATIONS))
                LEXICAL_ERROR("a name must start with a letter; '_main' needs '-fimports'");
              return with_symbol(lexer, TOKEN_ID, yytext, yyleng);
            }
'[^\0\r\n'"]*'  {
              LEXICAL_ERROR("a string is written between double quotes, not single ones");
              return with_symbol(lexer, TOKEN_STRING, "", 0);
            }

({CURLY_QUOTE})(({UNQUOTED})*({CURLY_QUOTE}|\"))?  {
              LEXICAL_ERROR("curly quote; a string is written between straight quotes (\")");
              return TOKEN_INVALID;
            }
({HARD_SPACE})+  LEXICAL_ERROR("no-break space; replace it with an ordinary space");
({INVISIBLE})+   LEXICAL_ERROR("invisible character, such as a byte order mark; delete it");
{MULTIBYTE}|.    { stray(lexer); return TOKEN_INVALID; }

<<EOF>>     { advance(lexer, 0); return TOKEN_EOF; }

%%

/* Makes the next LENGTH bytes the match.  */
static void advance(struct lexer *lexer, int length) {
  struct span *match = &lexer->match;
  while (lexer->counted < match->end)
    source_step(lexer->diag->source, &lexer->counted, &match->at);
  match->begin = match->end;
  match->end += length;
}

static yytoken_kind_t with_symbol(struct lexer *lexer, yytoken_kind_t kind, const char *text,
                                  int length) {
  lexer->token.symbol = symbol_intern(lexer->symbols, length == 0 ? "" : text, (size_t)length);
  return kind;
}

static yytoken_kind_t keyword_if(struct lexer *lexer, enum dialect_rule rule, yytoken_kind_t kind) {
  const char *word = token_text(kind);
  if (!HAS(rule))
    return with_symbol(lexer, TOKEN_ID, word, (int)strlen(word));
  if (rule == RULE_CLASS_WORDS && !HAS(RULE_OBJECTS))
    SYNTAX_ERROR("'%s' is reserved for classes, which need '-fobjects'", word);
  return kind;
}

static yytoken_kind_t integer(struct lexer *lexer, const char *digits) {
  long long largest = HAS(RULE_SMALL_LITERALS) ? INT32_MAX : INT64_MAX;
  errno = 0;
  lexer->token.integer = strtoll(digits, NULL, 10);
  if (errno == ERANGE || lexer->token.integer > largest)
    LEXICAL_ERROR("this integer is too large; the largest is %lld", largest);
  return TOKEN_INT;
}

static void append(struct lexer *lexer, int byte) {
  VEC_PUSH(lexer->diag->arena, lexer->string, (char)byte);
}

/* For the escapes that the book lacks.  */
static void append_extension(struct lexer *lexer, const char *escape, int byte) {
  if (HAS(RULE_BOOK_ESCAPES))
    LEXICAL_ERROR("the escape '%s' is not in the book (--std=appel); write '\\%03d'", escape, byte);
  append(lexer, byte);
}

/* Whether the string that has reached the end of its line seems to end on a later one: the next
   quote stands where an expression may end, and is the last on its line.  */
static bool string_goes_on(const struct lexer *lexer) {
  const char *quote = strchr(lexer->diag->source->text + lexer->match.end, '"');
  return quote != NULL && strchr("),;}\r\n", quote[1]) != NULL &&
         quote[1 + strcspn(quote + 1, "\"\r\n")] != '"';
}

static yytoken_kind_t unclosed_string(struct lexer *lexer) {
  diag_error(lexer->diag, FAULT_LEXICAL, span_join(lexer->opening, lexer->match),
             "this string has no closing quote");
  return TOKEN_INVALID;
}

/* A run of stray characters is one error.  */
static void stray(struct lexer *lexer) {
  const char *text = lexer->diag->source->text + lexer->match.begin;
  int code, length = utf8_decode(text, &code);
  bool follows_another = lexer->stray_end == lexer->match.begin;
  lexer->stray_end = lexer->match.end;
  if (follows_another)
    return;
  if (length > 1)
    LEXICAL_ERROR("stray character U+%04X; only comments and strings may hold more than ASCII",
                  (unsigned)code);
  else if (code > ' ' && code <= '~')
    LEXICAL_ERROR("stray '%c' in the program", code);
  else
    LEXICAL_ERROR("stray byte 0x%02X in the program", (unsigned)code);
}

/* It has the byte order mark, or every other byte is NUL where no string can have begun.  */
static bool is_utf16(const struct source *source) {
  const char *text = source->text;
  return strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0 ||
         (source->length >= 4 && text[0] != '"' && !text[0] != !text[1] && !text[0] == !text[2] &&
          !text[1] == !text[3]);
}

struct lexer *lexer_new(struct diagnostics *diag, struct symbol_table *symbols) {
  const struct source *source = diag->source;
  int start = source_start(source);
  struct lexer *lexer = NEW(diag->arena, struct lexer);
  *lexer = (struct lexer){.diag = diag, .symbols = symbols, .rules = source->rules,
                          .match = {start, start, source_whole(source).at}, .counted = start,
                          .stray_end = -1};
  if (is_utf16(source)) {
    LEXICAL_ERROR("this file is in UTF-16; save it as UTF-8");
    start = source->length;
  }
  yylex_init_extra(lexer, &lexer->scanner);
  yy_scan_bytes(source->text + start, source->length - start, lexer->scanner);
  return lexer;
}

static struct token next_in_text(struct lexer *lexer) {
  if (lexer->token.kind != TOKEN_EOF || lexer->token.span.at.line == 0) {
    lexer->token.kind = scan(lexer, lexer->scanner);
    lexer->token.span = lexer->match;
  }
  return lexer->token;
}

static void imply(struct lexer *lexer, yytoken_kind_t kind) {
  struct span span = lexer->token.span;
  span.end = span.begin;
  VEC_PUSH(lexer->diag->arena, lexer->waiting, (struct token){kind, .span = span});
}

struct token lexer_next(struct lexer *lexer) {
  if (lexer->waiting.count > 0)
    return VEC_POP(lexer->waiting);
  bool is_first = lexer->token.span.at.line == 0;
  struct token token = next_in_text(lexer);
  bool opens = is_first && (HAS(RULE_ONLY_DECLARATIONS) ||
                            (HAS(RULE_DECLARATIONS) &&
                             token_in(token.kind, DECLARATION_TOKENS | TOKEN_BIT(TOKEN_EOF))));
  if (!opens && !(lexer->in_implied_let && token.kind == TOKEN_EOF))
    return token;
  lexer->in_implied_let = token.kind != TOKEN_EOF;
  VEC_PUSH(lexer->diag->arena, lexer->waiting, token);
  if (token.kind == TOKEN_EOF) {
    imply(lexer, TOKEN_END);
    imply(lexer, TOKEN_IN);
  }
  if (opens)
    imply(lexer, TOKEN_LET);
  return VEC_POP(lexer->waiting);
}

token_vec lexer_rest(struct lexer *lexer) {
  token_vec tokens = {0};
  do
    VEC_PUSH(lexer->diag->arena, tokens, lexer_next(lexer));
  while (VEC_LAST(tokens).kind != TOKEN_EOF);
  return tokens;
}

void lexer_scan(const struct source *source, const struct span *spans, int count,
                token_visitor *visit, void *data) {
  struct arena arena = {0};
  struct diagnostics unheard = {.arena = &arena, .source = source};
  struct symbol_table symbols = {.arena = &arena};
  struct lexer *lexer = lexer_new(&unheard, &symbols);
  struct token token = next_in_text(lexer);
  for (int i = 0; i < count; i++)
    for (; token.kind != TOKEN_EOF && token.span.begin < spans[i].end; token = next_in_text(lexer))
      if (token.span.begin >= spans[i].begin)
        visit(data, &token);
  arena_free(&arena);
}

/* Flex's memory is the arena's.  It scans one buffer, which never grows.  */

void *yyalloc(yy_size_t bytes, yyscan_t scanner) {
  return arena_alloc(yyget_extra(scanner)->diag->arena, bytes);
}

void *yyrealloc(void *memory, yy_size_t bytes, yyscan_t scanner) {
  (void)memory, (void)scanner;
  internal_error("lexer: a buffer grows to %zu bytes", bytes);
}

void yyfree(void *memory, yyscan_t scanner) {
  (void)memory, (void)scanner;
}
