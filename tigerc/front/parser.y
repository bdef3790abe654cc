/* parser.y - the grammar of Tiger, and the abstract syntax that it builds (Appel, chapters 3
   and 4).  Tokens come through front/recovery.h, which also finds the way on after an error.  */

%require "3.6"
%expect 0
%locations
%param {struct parser *parser}
%define api.pure full
%define api.location.type {struct span}
%define api.token.prefix {TOKEN_}
%define api.token.raw
%define parse.error custom
%define parse.lac full

%code requires {
#include "front/extensions.h"

struct parser;
}

%code {
#include <limits.h>

#include "front/finish.h"
#include "front/mend.h"
#include "front/parse.h"
#include "front/parse_trace.h"
#include "front/recovery.h"

/* An `else if' chain takes stack, and may be as long as the file.  */
#define YYMAXDEPTH (INT_MAX / 2)

/* Bison uses this at each reduction and where it shifts `error', so --dump=parse watches here.  */
#define YYLLOC_DEFAULT(span, parts, count)                                                        \
  do {                                                                                            \
    (span) = (count) > 0 ? span_join(YYRHSLOC(parts, 1), YYRHSLOC(parts, count))                  \
                         : YYRHSLOC(parts, 0);                                                    \
    if (parser->trace != NULL && &YYRHSLOC(parts, 0) == yyerror_range)                            \
      trace_unwind(parser->trace, (int)(yyssp - yyss));                                           \
    else if (parser->trace != NULL)                                                               \
      trace_reduce(parser->trace, yysymbol_name((yysymbol_kind_t)yyr1[yyn]), count,               \
                   yychar != TOKEN_YYEMPTY);                                                      \
  } while (0)

struct parser {
  struct arena *arena;
  struct reader reader;
  struct symbol_table *symbols;
  struct parsed result;
  int nesting;
  bool at_member; /* The last name followed a dot.  */
  struct parse_trace *trace; /* Null unless it is watched.  */
};

static int yylex(YYSTYPE *value, struct span *span, struct parser *parser);
static void yyerror(const struct span *span, struct parser *parser, const char *message);
static struct exp *node(struct parser *parser, struct span span, struct span point,
                        const struct exp *contents);
static struct variable *new_variable(struct parser *parser, struct name name, struct name type);
static struct function *new_function(struct parser *parser, struct name name,
                                     field_dec_vec parameters, struct name result);
static void add_type(struct parser *parser, dec_vec *decs, struct type_dec *type, struct span span);
static void add_function(struct parser *parser, dec_vec *decs, struct function *function,
                         struct span span);
static struct exp *apply(struct parser *parser, struct span span, struct span written,
                         struct span point, struct exp *callee, exp_vec arguments);
static struct name function_type(struct parser *parser, struct span span,
                                 struct signature signature, struct name result);
static void note_imports(struct parser *parser, struct exp *let);

static struct span first_byte(struct span span) {
  return (struct span){span.begin, span.begin + 1, span.at};
}

#define NODE(span, point, ...) node(parser, span, point, &(struct exp){.kind = __VA_ARGS__})
#define OP(span, point, ...) NODE(span, point, EXP_OP, .op = {__VA_ARGS__})
#define TYPE_DEC(...) \
  arena_copy(parser->arena, &(struct type_dec){__VA_ARGS__}, sizeof(struct type_dec))
#define HAS(rule) ((parser->reader.diag->source->rules & (rule)) != 0)
#define PUSH(vec, ...) VEC_PUSH(parser->arena, vec, __VA_ARGS__)
/* The reader hands the refused token over again, if it is not skipped.  */
#define RECOVER()                                                                                 \
  do {                                                                                            \
    if (!reader_recover(&parser->reader))                                                         \
      YYABORT;                                                                                    \
    yyclearin;                                                                                    \
    yyerrok;                                                                                      \
  } while (0)
}

%union {
  const struct symbol *symbol;
  int64_t integer;
  int nesting;
  struct name name;
  struct exp *exp;
  exp_vec exps;
  struct field_init init;
  field_init_vec inits;
  field_dec_vec fields;
  struct type_dec *type;
  struct function *function;
  dec_vec decs;
  function_vec functions;
  struct signature signature;
}

/* front/syntax_error.h names ranges of these.  */
%token EOF 0 "end of file"
%token INVALID "invalid text"
%token <symbol> ID "identifier" STRING "string"
%token <integer> INT "integer"
%token COMMA "," COLON ":" SEMICOLON ";" RPAREN ")" RBRACK "]" RBRACE "}"
%token LPAREN "(" LBRACK "[" LBRACE "{" DOT "." ASSIGN ":="
%token PLUS "+" MINUS "-" TIMES "*" DIVIDE "/" AND "&" OR "|"
%token EQ "=" NEQ "<>" LT "<" LE "<=" GT ">" GE ">="
%token ARROW "->" APPLY "call("
%token ARRAY "array" BREAK "break" CLASS "class" DO "do" ELSE "else" END "end" EXTENDS "extends"
       FOR "for" FUNCTION "function" IF "if" IMPORT "import" IN "in" LET "let" METHOD "method"
       NEW "new" NIL "nil" OF "of" PRIMITIVE "primitive" THEN "then" TO "to" TYPE "type" VAR "var"
       WHILE "while"

%type <exp> exp inner item broken lvalue selection index let
%type <exps> sequence items arguments argument_list
%type <inits> inits init_list
%type <init> init
%type <name> name annotation
%type <decs> decs
%type <type> type_dec
%type <function> function_dec
%type <fields> parameters fields field_list
%type <nesting> deeper

%type <name> any_type composite result parent
%type <signature> types type_list
%type <functions> members
%type <type> class

%destructor { parser->nesting = $$; } deeper

/* From loosest to tightest.  The last expression of a construct reaches as far as it can.  */
%precedence REACH "then"
%precedence "else"
%left "|"
%left "&"
%nonassoc "=" "<>" "<" "<=" ">" ">="
%left "+" "-"
%left "*" "/"
%precedence NEGATION
%precedence APPLY

%%

program:
  exp                             { parser->result.exp = $1; }
| broken                          { parser->result.exp = $1; }
;

exp:
  "nil"                           { $$ = NODE(@$, @1, EXP_NIL); }
| INT                             { $$ = NODE(@$, @1, EXP_INT, .integer = $1); }
| STRING                          { $$ = NODE(@$, @1, EXP_STRING, .string = $1); }
| lvalue
| "(" sequence ")"
    { $$ = $2.count == 1 ? $2.at[0] : NODE(@$, @1, EXP_SEQ, .seq = $2); }
| "-" deeper exp %prec NEGATION
    { $$ = NODE(@$, @1, EXP_NEGATE, .negated = $3); parser->nesting = $2; }
| exp "*" exp                     { $$ = OP(@$, @2, OPER_TIMES, $1, $3); }
| exp "/" exp                     { $$ = OP(@$, @2, OPER_DIVIDE, $1, $3); }
| exp "+" exp                     { $$ = OP(@$, @2, OPER_PLUS, $1, $3); }
| exp "-" exp                     { $$ = OP(@$, @2, OPER_MINUS, $1, $3); }
| exp "=" exp                     { $$ = OP(@$, @2, OPER_EQ, $1, $3); }
| exp "<>" exp                    { $$ = OP(@$, @2, OPER_NE, $1, $3); }
| exp "<" exp                     { $$ = OP(@$, @2, OPER_LT, $1, $3); }
| exp "<=" exp                    { $$ = OP(@$, @2, OPER_LE, $1, $3); }
| exp ">" exp                     { $$ = OP(@$, @2, OPER_GT, $1, $3); }
| exp ">=" exp                    { $$ = OP(@$, @2, OPER_GE, $1, $3); }
| exp "&" exp                     { $$ = OP(@$, @2, OPER_AND, $1, $3); }
| exp "|" exp                     { $$ = OP(@$, @2, OPER_OR, $1, $3); }
| name "(" arguments ")"          { $$ = NODE(@$, @1, EXP_CALL, .call = {$1, $3, NULL}); }
| name "{" inits "}"              { $$ = NODE(@$, @1, EXP_RECORD, .record = {$1, $3}); }
| name index "of" inner           { $$ = NODE(@$, @1, EXP_ARRAY, .array = {$1, $2, $4}); }
| lvalue ":=" inner               { $$ = NODE(@$, @2, EXP_ASSIGN, .assign = {$1, $3}); }
| "if" inner "then" inner         { $$ = NODE(@$, @1, EXP_IF, .branch = {$2, $4, NULL}); }
| "if" inner "then" inner "else" exp %prec REACH
    { $$ = NODE(@$, @1, EXP_IF, .branch = {$2, $4, $6}); }
| "while" inner "do" inner        { $$ = NODE(@$, @1, EXP_WHILE, .while_loop = {$2, $4}); }
| "for" name ":=" inner "to" inner "do" inner
    {
      struct variable *variable = new_variable(parser, $2, (struct name){0});
      $$ = NODE(@$, @1, EXP_FOR, .for_loop = {variable, $4, $6, $8});
    }
| "break"                         { $$ = NODE(@$, @1, EXP_BREAK); }
| let
;

let:
  "let" decs "in" sequence "end"
    {
      struct exp *body = NODE($4.count > 0 ? @4 : @5, @3, EXP_SEQ, .seq = $4);
      $$ = NODE(@$, @1, EXP_LET, .let = {$2, body});
      note_imports(parser, $$);
    }
;

/* `a[i]' is spelt out, so that the parser need not choose between a variable and an array type
   until it has seen whether `of' follows.  */
lvalue:
  name                            { $$ = NODE(@$, @1, EXP_VARIABLE, .var = {$1, NULL}); }
| selection
;

selection:
  lvalue "." name                 { $$ = NODE(@$, @2, EXP_FIELD, .field = {$1, $3, 0}); }
| selection index
    { $$ = NODE(@$, first_byte(@2), EXP_SUBSCRIPT, .subscript = {$1, $2}); }
| name index
    {
      struct exp *array = NODE(@1, @1, EXP_VARIABLE, .var = {$1, NULL});
      $$ = NODE(@$, first_byte(@2), EXP_SUBSCRIPT, .subscript = {array, $2});
    }
;

index:
  "[" item "]"                    { $$ = $2; }
;

name:
  ID                              { $$ = (struct name){$1, .span = @1}; }
;

/* An expression that counts as one level of nesting.  */
inner:
  deeper exp %prec REACH          { $$ = $2; @$ = @2; parser->nesting = $1; }
;

deeper:
  %empty
    {
      $$ = parser->nesting++;
      if (parser->nesting > DEEPEST_NESTING) {
        diag_error(parser->reader.diag, FAULT_OTHER, @$,
                   "nesting is deeper than the limit of %d levels", DEEPEST_NESTING);
        YYABORT;
      }
    }
;

sequence:
  %empty                          { $$ = (exp_vec){0}; }
| items
;

items:
  item                            { $$ = (exp_vec){0}; PUSH($$, $1); }
| items ";" item                  { $$ = $1; PUSH($$, $3); }
;

arguments:
  %empty                          { $$ = (exp_vec){0}; }
| argument_list
;

argument_list:
  item                            { $$ = (exp_vec){0}; PUSH($$, $1); }
| argument_list "," item          { $$ = $1; PUSH($$, $3); }
;

inits:
  %empty                          { $$ = (field_init_vec){0}; }
| init_list
;

init_list:
  init                            { $$ = (field_init_vec){0}; PUSH($$, $1); }
| init_list "," init              { $$ = $1; PUSH($$, $3); }
;

init:
  name "=" inner                  { $$ = (struct field_init){$1, $3}; }
| broken                          { $$ = (struct field_init){.value = $1}; }
;

decs:
  %empty                          { $$ = (dec_vec){0}; }
| decs type_dec                   { $$ = $1; add_type(parser, &$$, $2, @2); }
| decs function_dec               { $$ = $1; add_function(parser, &$$, $2, @2); }
| decs "var" name annotation ":=" inner
    {
      $$ = $1;
      PUSH($$, (struct dec){DEC_VARIABLE, .var = {new_variable(parser, $3, $4), $6}});
    }
| decs broken                     { $$ = $1; reader_doubt(&parser->reader, @2); }
;

type_dec:
  "type" name "=" name            { $$ = TYPE_DEC($2, TYPE_DEC_ALIAS, .other = $4); }
| "type" name "=" "{" fields "}"  { $$ = TYPE_DEC($2, TYPE_DEC_RECORD, .fields = $5); }
| "type" name "=" "array" "of" name
    { $$ = TYPE_DEC($2, TYPE_DEC_ARRAY, .other = $6); }
;

function_dec:
  "function" name parameters annotation "=" inner
    { $$ = new_function(parser, $2, $3, $4); $$->body = $6; }
;

parameters:
  "(" fields ")"                  { $$ = $2; }
;

annotation:
  %empty                          { $$ = (struct name){0}; }
| ":" name                        { $$ = $2; }
;

/* A broken list holds one field with no name.  */
fields:
  %empty                          { $$ = (field_dec_vec){0}; }
| field_list
| error
    { $$ = (field_dec_vec){0}; PUSH($$, (struct field_dec){0}); RECOVER(); }
;

field_list:
  name ":" name                   { $$ = (field_dec_vec){0}; PUSH($$, (struct field_dec){$1, $3}); }
| field_list "," name ":" name    { $$ = $1; PUSH($$, (struct field_dec){$3, $5}); }
;

/* Every pair of brackets has a rule with `error' directly inside, and every closing bracket ends a
   rule, so recovery always happens in the innermost pair that is open.  The parts of a broken
   construct that surely are expressions are still read, for the errors in them.  */
item:
  inner
| broken
;

broken:
  error                           { $$ = NODE(@$, @$, EXP_ERROR); RECOVER(); }
| broken "then" inner             { $$ = $1; }
| broken "else" inner             { $$ = $1; }
| broken "do" inner               { $$ = $1; }
| broken let                      { $$ = $1; }
;

/* The rest is for the dialects, and only they have its tokens.  */

decs:
  decs "import" STRING
    {
      struct import *import = NEW(parser->arena, struct import);
      import->path = (struct name){$3, .span = @3};
      PUSH(parser->result.imports, import);
      $$ = $1;
      PUSH($$, (struct dec){DEC_IMPORT, .import = import});
    }
;

function_dec:
  "primitive" name parameters annotation
    { $$ = new_function(parser, $2, $3, $4); $$->role = ROLE_FOREIGN; }
;

/* Classes (chapter 14).  */

type_dec:
  "class" name class              { $$ = $3; $$->name = $2; qualify_members(parser->symbols, $$); }
| "type" name "=" "class" class   { $$ = $5; $$->name = $2; qualify_members(parser->symbols, $$); }
;

class:
  parent "{" members "}"
    {
      $$ = TYPE_DEC(.kind = TYPE_DEC_CLASS, .other = $1, .members = $3);
      parser->result.has_classes = true;
    }
;

parent:
  %empty                          { $$ = (struct name){0}; }
| "extends" name                  { $$ = $2; }
;

members:
  %empty                          { $$ = (function_vec){0}; }
| members "var" name annotation ":=" inner
    {
      struct function *attribute = new_function(parser, $3, (field_dec_vec){0}, $4);
      attribute->role = ROLE_ATTRIBUTE;
      attribute->span = span_join(@2, @6);
      attribute->body = $6;
      $$ = $1;
      PUSH($$, attribute);
    }
| members "method" name parameters annotation "=" inner
    {
      struct function *method = new_function(parser, $3, $4, $5);
      method->role = ROLE_METHOD;
      method->span = span_join(@2, @7);
      method->body = $7;
      $$ = $1;
      if ($4.count == 0 || $4.at[0].name.symbol != NULL)
        PUSH($$, method);
      else
        parser->reader.scopes_lost = true;
    }
| members broken                  { $$ = $1; parser->reader.scopes_lost = true; }
;

exp:
  "new" name
    {
      $$ = NODE(@$, @1, EXP_ERROR);
      exp_extend(parser->arena, $$, (struct extension){EXTENSION_NEW, .name = $2});
    }
;

/* Calls of methods, and of functions as values (chapter 15).  APPLY follows only what may be
   called.  */

exp:
  exp APPLY arguments ")"         { $$ = apply(parser, @$, @1, @2, $1, $3); }
;

annotation:
  ":" composite                   { $$ = $2; }
;

type_dec:
  "type" name "=" composite       { $$ = TYPE_DEC($2, TYPE_DEC_ALIAS, .other = $4); }
| "type" name "=" "array" "of" composite
    { $$ = TYPE_DEC($2, TYPE_DEC_ARRAY, .other = $6); }
;

field_list:
  name ":" composite              { $$ = (field_dec_vec){0}; PUSH($$, (struct field_dec){$1, $3}); }
| field_list "," name ":" composite
    { $$ = $1; PUSH($$, (struct field_dec){$3, $5}); }
;

any_type:
  name
| composite
| error
    {
      $$ = function_type(parser, @$, (struct signature){.is_broken = true}, (struct name){0});
      RECOVER();
    }
;

composite:
  type_list
    {
      $$ = $1.parameters.at[0];
      if ($1.parameters.count > 1)
        diag_error(parser->reader.diag, FAULT_SYNTAX, @1, "expected '->' after a list of types");
    }
| type_list "->" result           { $$ = function_type(parser, @$, $1, $3); }
| no_types "->" result            { $$ = function_type(parser, @$, (struct signature){0}, $3); }
| name "->" result
    {
      struct signature signature = {0};
      PUSH(signature.parameters, $1);
      $$ = function_type(parser, @$, signature, $3);
    }
;

type_list:
  open types ")"                  { $$ = $2; }
;

no_types:
  open ")"
;

types:
  any_type                        { $$ = (struct signature){0}; PUSH($$.parameters, $1); }
| types "," any_type              { $$ = $1; PUSH($$.parameters, $3); }
;

result:
  name
| composite
| no_types                        { $$ = (struct name){0}; }
;

open:
  "("
    {
      if (!HAS(RULE_CLOSURES)) {
        bool may_be_any = parser->reader.previous.kind == TOKEN_EQ;
        reader_report(&parser->reader, TOKEN_BIT(may_be_any ? TOKEN_ARRAY : TOKEN_ID));
        YYERROR;
      }
    }
;

%%

/* A token of its own keeps the dialects' calls from hiding a missing `;' in plain Tiger.  */
static bool applies(const struct parser *parser, yytoken_kind_t previous) {
  if (previous == TOKEN_ID)
    return parser->at_member && HAS(RULE_OBJECTS | RULE_CLOSURES);
  return (previous == TOKEN_RPAREN || previous == TOKEN_RBRACK) && HAS(RULE_CLOSURES);
}

static int yylex(YYSTYPE *value, struct span *span, struct parser *parser) {
  const struct token *token = reader_next(&parser->reader);
  if (parser->trace != NULL)
    trace_read(parser->trace, token, reader_peek(&parser->reader));
  if (token->kind == TOKEN_INT)
    value->integer = token->integer;
  else
    value->symbol = token->symbol;
  *span = token->span;
  yytoken_kind_t previous = parser->reader.previous.kind;
  if (token->kind == TOKEN_ID)
    parser->at_member = previous == TOKEN_DOT;
  return token->kind == TOKEN_LPAREN && applies(parser, previous) ? TOKEN_APPLY : token->kind;
}

/* With api.token.raw, a token has the same number as its symbol.  */
static int yyreport_syntax_error(const yypcontext_t *context, struct parser *parser) {
  _Static_assert(YYNTOKENS <= sizeof(token_set) * CHAR_BIT, "a token_set holds every token");
  yysymbol_kind_t kinds[YYNTOKENS];
  token_set expected = 0;
  for (int i = yypcontext_expected_tokens(context, kinds, YYNTOKENS); i > 0; i--)
    expected |= TOKEN_BIT(kinds[i - 1]);
  expected = tokens_in_dialect(expected, parser->reader.diag->source->rules);
  if (parser->trace != NULL)
    trace_error(parser->trace, expected);
  reader_report(&parser->reader, expected);
  return 0;
}

const char *token_text(yytoken_kind_t kind) {
  return yysymbol_name((yysymbol_kind_t)kind);
}

/* Bison calls this only when it cannot grow its stack.  */
static void yyerror(const struct span *span, struct parser *parser, const char *message) {
  (void)span, (void)parser;
  fatal_error("%s", message);
}

static void stand_above(void *parent, struct exp *child) {
  struct exp *exp = parent;
  if (exp->height <= child->height)
    exp->height = child->height + 1;
}

static struct exp *node(struct parser *parser, struct span span, struct span point,
                        const struct exp *contents) {
  struct exp *exp = arena_copy(parser->arena, contents, sizeof *exp);
  exp->span = span;
  exp->point = point;
  exp->height = 1;
  exp_each_child(exp, stand_above, exp);
  return exp;
}

static struct variable *new_variable(struct parser *parser, struct name name, struct name type) {
  struct variable *variable = NEW(parser->arena, struct variable);
  variable->name = name;
  variable->type_name = type;
  return variable;
}

static struct function *new_function(struct parser *parser, struct name name,
                                     field_dec_vec parameters, struct name result) {
  struct function *function = NEW(parser->arena, struct function);
  function->name = name;
  function->result_name = result;
  VEC_EACH(parameter, parameters)
    PUSH(function->parameters, new_variable(parser, parameter.name, parameter.type_name));
  return function;
}

/* WRITTEN is the span of CALLEE with any parentheses: `(o.f)(x)' calls no method.  */
static struct exp *apply(struct parser *parser, struct span span, struct span written,
                         struct span point, struct exp *callee, exp_vec arguments) {
  struct extension extension = {EXTENSION_APPLY, callee, .arguments = arguments};
  bool is_bare = callee->span.end == written.end;
  if (is_bare && callee->kind == EXP_FIELD) {
    extension = (struct extension){EXTENSION_METHOD, callee->field.record, callee->field.name,
                                   .arguments = arguments};
    point = callee->point;
  } else if (is_bare && callee->kind == EXP_SEQ && callee->seq.count == 0) {
    diag_error(parser->reader.diag, FAULT_SYNTAX, point, "'()' is nothing that can be called");
  }
  struct exp call = {0};
  exp_extend(parser->arena, &call, extension);
  return node(parser, span, point, &call);
}

static struct name function_type(struct parser *parser, struct span span,
                                 struct signature signature, struct name result) {
  signature.result = result;
  parser->result.type_height++;
  return signature_name(parser->symbols, span, signature);
}

static void note_imports(struct parser *parser, struct exp *let) {
  VEC_EACH(dec, let->let.decs)
    if (dec.kind == DEC_IMPORT) {
      PUSH(parser->result.importing_lets, let);
      return;
    }
}

/* Adjacent types form one declaration, and so do adjacent functions.  */

static void add_type(struct parser *parser, dec_vec *decs, struct type_dec *type, struct span span) {
  if (type->fields.count > 0 && type->fields.at[0].name.symbol == NULL) {
    reader_doubt(&parser->reader, span);
    return;
  }
  if (decs->count == 0 || VEC_LAST(*decs).kind != DEC_TYPES)
    PUSH(*decs, (struct dec){DEC_TYPES, .types = {0}});
  PUSH(VEC_LAST(*decs).types, type);
}

static void add_function(struct parser *parser, dec_vec *decs, struct function *function,
                         struct span span) {
  if (function->parameters.count > 0 && function->parameters.at[0]->name.symbol == NULL) {
    reader_doubt(&parser->reader, span);
    return;
  }
  function->span = span;
  if (decs->count == 0 || VEC_LAST(*decs).kind != DEC_FUNCTIONS)
    PUSH(*decs, (struct dec){DEC_FUNCTIONS, .functions = {0}});
  PUSH(VEC_LAST(*decs).functions, function);
}

/* The implied `let' must be all of it, and have no body.  */
static bool is_all_declarations(struct diagnostics *diag, const struct exp *exp) {
  if (exp->kind == EXP_LET && exp->let.body->point.begin == exp->let.body->point.end)
    return true;
  if (diag->status == FAULT_NONE)
    diag_error(diag, FAULT_SYNTAX, exp->point, "this file must hold only declarations");
  return false;
}

struct parsed parse(struct diagnostics *diag, struct program *program) {
  struct arena *arena = diag->arena;
  struct symbol_table *symbols = &program->symbols;
  struct diagnostics before = *diag;
  struct parser *parser =
      &(struct parser){arena, reader_strict(diag, lexer_new(diag, symbols)), .symbols = symbols};
  bool has_implied_let = token_is_implied(&parser->reader.current);
  bool finished = yyparse(parser) == 0;

  /* To explain a syntax error takes the whole text, so the parser starts again.  */
  if (parser->reader.errors > 0) {
    *diag = before;
    token_vec tokens = lexer_rest(lexer_new(diag, symbols));
    bool trusted = mend(diag, &tokens);
    *parser = (struct parser){arena, reader_recovering(diag, tokens), .symbols = symbols};
    finished = yyparse(parser) == 0 && trusted;
  }
  struct span all = source_whole(diag->source);
  if (!finished || parser->reader.scopes_lost)
    parser->result.exp = NODE(all, all, EXP_ERROR);
  parser->result.is_declarations = has_implied_let && is_all_declarations(diag, parser->result.exp);
  reader_mark_doubtful(&parser->reader, program);
  return parser->result;
}

struct parsed parse_unfinished(struct diagnostics *diag, struct program *program) {
  token_vec tokens = finish_text(diag, program);
  bool has_implied_let = tokens.at[0].kind == TOKEN_LET && token_is_implied(&tokens.at[0]);
  struct parser parser = {diag->arena, reader_recovering(diag, tokens),
                          .symbols = &program->symbols};
  struct span all = source_whole(diag->source);
  if (yyparse(&parser) != 0) /* It nests too deeply.  */
    parser.result = (struct parsed){.exp = node(&parser, all, all, &(struct exp){EXP_ERROR})};
  if (parser.reader.errors > 0)
    internal_error("finish.def allows what parser.y does not");
  parser.result.is_declarations = has_implied_let && parser.result.exp->kind == EXP_LET;
  return parser.result;
}

bool parse_traced(struct diagnostics *diag, token_vec tokens, struct parse_trace *trace) {
  struct symbol_table symbols = {.arena = diag->arena};
  struct parser parser = {diag->arena, reader_recovering(diag, tokens), &symbols, .trace = trace};
  return yyparse(&parser) == 0;
}
