/* dump.c - tokens, abstract syntax and types as text, under the book's names.  */
#include "front/dump.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "front/lexer.h"
#include "front/parse_trace.h"

/* Choosing functions.  */

static bool is_chosen(const struct function *function, const char *name) {
  return name == NULL || strcmp(function->name.symbol->text, name) == 0;
}

struct choice {
  const char *name;
  struct arena *arena;
  VEC(const struct function *) functions; /* In the order of the text; none inside another.  */
};

static void choose_within(void *data, struct exp *exp);

static void choose(struct choice *choice, const struct function *function) {
  if (is_chosen(function, choice->name))
    VEC_PUSH(choice->arena, choice->functions, function);
  else
    choose_within(choice, function->body);
}

static void choose_within(void *data, struct exp *exp) {
  if (exp->kind != EXP_LET) {
    exp_each_child(exp, choose_within, data);
    return;
  }
  for (int i = 0; i < exp->let.decs.count; i++) {
    const struct dec *dec = &exp->let.decs.at[i];
    if (dec->kind == DEC_VARIABLE)
      choose_within(data, dec->var.initial);
    else if (dec->kind == DEC_FUNCTIONS)
      VEC_EACH(function, dec->functions)
        choose(data, function);
  }
  choose_within(data, exp->let.body);
}

typedef VEC(struct span) span_vec;

static span_vec chosen_spans(struct arena *arena, const struct program *program, const char *name) {
  struct choice choice = {name, .arena = arena};
  choose(&choice, program->main);
  span_vec spans = {0};
  VEC_EACH(chosen, choice.functions)
    VEC_PUSH(arena, spans, chosen->span);
  return spans;
}

/* Tokens, and the parser's steps.  */

#define NAMED(name) [TOKEN_##name] = #name
static const char *const token_names[] = {
    NAMED(INVALID),  NAMED(COMMA),  NAMED(COLON),  NAMED(SEMICOLON), NAMED(LPAREN), NAMED(RPAREN),
    NAMED(LBRACK),   NAMED(RBRACK), NAMED(LBRACE), NAMED(RBRACE),    NAMED(DOT),    NAMED(ASSIGN),
    NAMED(PLUS),     NAMED(MINUS),  NAMED(TIMES),  NAMED(DIVIDE),    NAMED(AND),    NAMED(OR),
    NAMED(EQ),       NAMED(NEQ),    NAMED(LT),     NAMED(LE),        NAMED(GT),     NAMED(GE),
    NAMED(ARRAY),    NAMED(BREAK),  NAMED(DO),     NAMED(ELSE),      NAMED(END),    NAMED(FOR),
    NAMED(FUNCTION), NAMED(IF),     NAMED(IN),     NAMED(LET),       NAMED(NIL),    NAMED(OF),
    NAMED(THEN),     NAMED(TO),     NAMED(TYPE),   NAMED(VAR),       NAMED(WHILE),
};

static void print_token(void *data, const struct token *token) {
  struct printer *printer = data;
  FILE *out = printer->out;
  printer_line(printer, token->span.at, 0);
  int width = fprintf(out, "%d:%d", token->span.at.line, token->span.at.column);
  fprintf(out, "%*s", width < 8 ? 8 - width : 1, "");
  if (token->kind == TOKEN_ID) {
    fprintf(out, "ID(%s)", token->symbol->text);
  } else if (token->kind == TOKEN_INT) {
    fprintf(out, "INT(%" PRId64 ")", token->integer);
  } else if (token->kind == TOKEN_STRING) {
    fputs("STRING(", out);
    print_string_literal(out, token->symbol->text, token->symbol->length);
    fputc(')', out);
  } else {
    fputs(token_names[token->kind], out);
  }
  fputc('\n', out);
}

void dump_tokens(struct printer *printer, const struct program *program, const char *function) {
  struct arena arena = {0};
  span_vec spans = chosen_spans(&arena, program, function);
  lexer_scan(program->source, spans.at, spans.count, print_token, printer);
  arena_free(&arena);
}

void dump_parse(struct printer *printer, const struct program *program, const char *function) {
  struct arena arena = {0};
  span_vec spans = chosen_spans(&arena, program, function);
  trace_parse(printer, program, spans.at, spans.count);
  arena_free(&arena);
}

/* The abstract syntax, a node to a line.  */

struct outline {
  outline_visitor *visit;
  void *data;
  bool typed; /* Show what semant has found.  */
  int depth;
  FILE *label; /* Of the next line; it writes to TEXT.  */
  char *text;
  size_t length;
};

#define LABEL(...) fprintf(outline->label, __VA_ARGS__)

/* Ends the label, and makes the lines up to the matching `leave' its children.  */
static void enter(struct outline *outline, struct position at) {
  if (fputc('\0', outline->label) == EOF || fflush(outline->label) != 0)
    fatal_error("memory exhausted");
  outline->visit(outline->data, outline->depth++, at, outline->text);
  rewind(outline->label);
}

static void leave(struct outline *outline) {
  outline->depth--;
}

static void label_type(struct outline *outline, const struct type *type) {
  if (outline->typed)
    LABEL(" : %s", type_text(type));
}

static void label_declared_at(struct outline *outline, struct span span) {
  if (outline->typed && span.at.line != 0)
    LABEL("  ; declared at %d:%d", span.at.line, span.at.column);
}

/* A declared name, with the type that semant has found or else the one that is written.  */
static void label_declared(struct outline *outline, const struct name *type_name,
                           const struct type *type) {
  if (outline->typed)
    label_type(outline, type);
  else if (type_name->symbol != NULL)
    LABEL(" : %s", type_name->symbol->text);
}

static void outline_exp(void *data, struct exp *exp);

static void outline_variable(struct outline *outline, const char *node,
                             const struct variable *variable, struct exp *initial) {
  LABEL("%s %s", node, variable->name.symbol->text);
  label_declared(outline, &variable->type_name, variable->type);
  enter(outline, variable->name.span.at);
  if (initial != NULL)
    outline_exp(outline, initial);
  leave(outline);
}

static void outline_function(struct outline *outline, const struct function *function) {
  LABEL("Function %s", function->name.symbol->text);
  label_declared(outline, &function->result_name, function->result);
  enter(outline, function->name.span.at);
  VEC_EACH(parameter, function->parameters)
    outline_variable(outline, "Parameter", parameter, NULL);
  outline_exp(outline, function->body);
  leave(outline);
}

static void outline_type(struct outline *outline, const struct type_dec *dec) {
  const char *name = dec->name.symbol->text;
  switch (dec->kind) {
  case TYPE_DEC_ALIAS:
    LABEL("NameTy %s = %s", name, dec->other.symbol->text);
    label_type(outline, dec->type);
    break;
  case TYPE_DEC_RECORD: LABEL("RecordTy %s", name); break;
  case TYPE_DEC_ARRAY:
    LABEL("ArrayTy %s of %s", name,
          outline->typed ? type_text(dec->type->element) : dec->other.symbol->text);
    break;
  }
  enter(outline, dec->name.span.at);
  for (int i = 0; i < dec->fields.count; i++) {
    const struct field_dec *field = &dec->fields.at[i];
    LABEL("Field %s : %s", field->name.symbol->text,
          outline->typed ? type_text(dec->type->fields.at[i].type) : field->type_name.symbol->text);
    enter(outline, field->name.span.at);
    leave(outline);
  }
  leave(outline);
}

static void outline_dec(struct outline *outline, const struct dec *dec) {
  switch (dec->kind) {
  case DEC_VARIABLE:
    outline_variable(outline, "VarDec", dec->var.variable, dec->var.initial);
    break;
  case DEC_TYPES:
    LABEL("TypeDec");
    enter(outline, dec->types.at[0]->name.span.at);
    VEC_EACH(type, dec->types)
      outline_type(outline, type);
    leave(outline);
    break;
  case DEC_FUNCTIONS:
    LABEL("FunctionDec");
    enter(outline, dec->functions.at[0]->name.span.at);
    VEC_EACH(function, dec->functions)
      outline_function(outline, function);
    leave(outline);
    break;
  }
}

static void label_exp(struct outline *outline, const struct exp *exp) {
  switch (exp->kind) {
  case EXP_ERROR: LABEL("Error"); break;
  case EXP_NIL: LABEL("NilExp"); break;
  case EXP_INT: LABEL("IntExp %" PRId64, exp->integer); break;
  case EXP_STRING:
    LABEL("StringExp ");
    print_string_literal(outline->label, exp->string->text, exp->string->length);
    break;
  case EXP_VARIABLE: LABEL("SimpleVar %s", exp->var.name.symbol->text); break;
  case EXP_FIELD: LABEL("FieldVar %s", exp->field.name.symbol->text); break;
  case EXP_SUBSCRIPT: LABEL("SubscriptVar"); break;
  case EXP_CALL: LABEL("CallExp %s", exp->call.name.symbol->text); break;
  case EXP_NEGATE: LABEL("NegateExp"); break;
  case EXP_OP: LABEL("OpExp %s", oper_text(exp->op.oper)); break;
  case EXP_RECORD: LABEL("RecordExp %s", exp->record.type_name.symbol->text); break;
  case EXP_ARRAY: LABEL("ArrayExp %s", exp->array.type_name.symbol->text); break;
  case EXP_SEQ: LABEL("SeqExp"); break;
  case EXP_ASSIGN: LABEL("AssignExp"); break;
  case EXP_IF: LABEL("IfExp"); break;
  case EXP_WHILE: LABEL("WhileExp"); break;
  case EXP_FOR: LABEL("ForExp %s", exp->for_loop.variable->name.symbol->text); break;
  case EXP_BREAK: LABEL("BreakExp"); break;
  case EXP_LET: LABEL("LetExp"); break;
  }
  label_type(outline, exp->type);
  if (outline->typed && exp->kind == EXP_VARIABLE)
    label_declared_at(outline, exp->var.variable->name.span);
  else if (outline->typed && exp->kind == EXP_CALL)
    label_declared_at(outline, exp->call.function->name.span);
}

static void outline_exp(void *data, struct exp *exp) {
  struct outline *outline = data;
  label_exp(outline, exp);
  enter(outline, exp->point.at);
  if (exp->kind == EXP_LET) {
    for (int i = 0; i < exp->let.decs.count; i++)
      outline_dec(outline, &exp->let.decs.at[i]);
    outline_exp(outline, exp->let.body);
  } else if (exp->kind == EXP_RECORD) {
    for (int i = 0; i < exp->record.fields.count; i++) {
      const struct field_init *field = &exp->record.fields.at[i];
      LABEL("Field %s", field->name.symbol == NULL ? "?" : field->name.symbol->text);
      enter(outline, field->name.span.at);
      outline_exp(outline, field->value);
      leave(outline);
    }
  } else {
    exp_each_child(exp, outline_exp, outline);
  }
  leave(outline);
}

static void outline_program(struct outline *outline, const struct program *program,
                            const char *name) {
  struct arena arena = {0};
  struct choice choice = {name, .arena = &arena};
  choose(&choice, program->main);
  outline->label = open_memstream(&outline->text, &outline->length);
  if (outline->label == NULL)
    fatal_error("memory exhausted");
  VEC_EACH(function, choice.functions)
    if (function == program->main)
      outline_exp(outline, function->body);
    else
      outline_function(outline, function);
  fclose(outline->label);
  free(outline->text);
  arena_free(&arena);
}

void outline_ast(const struct program *program, const char *function, outline_visitor *visit,
                 void *data) {
  outline_program(&(struct outline){.visit = visit, .data = data}, program, function);
}

static void print_line(void *data, int depth, struct position at, const char *label) {
  struct printer *printer = data;
  printer_line(printer, at, depth);
  fprintf(printer->out, "%s\n", label);
}

void dump_ast(struct printer *printer, const struct program *program, const char *function) {
  outline_ast(program, function, print_line, printer);
}

void dump_types(struct printer *printer, const struct program *program, const char *function) {
  outline_program(&(struct outline){print_line, printer, .typed = true}, program, function);
}
