/* dump.c - tokens, abstract syntax and types as text, under the book's names.  */
#include "front/dump.h"

#include <inttypes.h>
#include <string.h>

#include "front/lexer.h"
#include "front/parse_trace.h"
#include "support/memory_stream.h"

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
  else if (function->body != NULL)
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
    else if (dec->kind == DEC_TYPES)
      VEC_EACH(type, dec->types)
        VEC_EACH(member, type->members)
          choose(data, member);
  }
  choose_within(data, exp->let.body);
}

typedef VEC(struct span) span_vec;

/* By file.  One that is imported twice is shown once.  */
static span_vec *chosen_spans(struct arena *arena, const struct program *program,
                              const char *name) {
  const struct source *source = program->source;
  span_vec *spans = NEW_ARRAY(arena, span_vec, source_count(source));
  struct choice choice = {name, .arena = arena};
  choose(&choice, program->main);
  VEC_EACH(chosen, choice.functions) {
    span_vec *own = &spans[source_index(source, chosen->span.at.line)];
    if (own->count == 0 || VEC_LAST(*own).end <= chosen->span.begin)
      VEC_PUSH(arena, *own, chosen->span);
  }
  for (int i = 1; i < source_count(source) && is_chosen(program->main, name); i++)
    VEC_PUSH(arena, spans[i], source_whole(source_file(source, i)));
  return spans;
}

/* Names a file before its lines, if there are several.  */
static void announce(struct printer *printer, const struct source *first, int index) {
  const struct source *file = source_file(first, index);
  if (first->others.count == 0)
    return;
  printer_line(printer, source_whole(file).at, 0);
  fputs("; file ", printer->out);
  print_string_literal(printer->out, file->name, (int)strlen(file->name));
  fputc('\n', printer->out);
}

/* Tokens, and the parser's steps.  */

#define NAMED(name) [TOKEN_##name] = #name
static const char *const token_names[] = {
    NAMED(INVALID),  NAMED(COMMA),  NAMED(COLON),     NAMED(SEMICOLON), NAMED(LPAREN),
    NAMED(RPAREN),   NAMED(LBRACK), NAMED(RBRACK),    NAMED(LBRACE),    NAMED(RBRACE),
    NAMED(DOT),      NAMED(ASSIGN), NAMED(PLUS),      NAMED(MINUS),     NAMED(TIMES),
    NAMED(DIVIDE),   NAMED(AND),    NAMED(OR),        NAMED(EQ),        NAMED(NEQ),
    NAMED(LT),       NAMED(LE),     NAMED(GT),        NAMED(GE),        NAMED(ARRAY),
    NAMED(BREAK),    NAMED(DO),     NAMED(ELSE),      NAMED(END),       NAMED(FOR),
    NAMED(FUNCTION), NAMED(IF),     NAMED(IN),        NAMED(LET),       NAMED(NIL),
    NAMED(OF),       NAMED(THEN),   NAMED(TO),        NAMED(TYPE),      NAMED(VAR),
    NAMED(WHILE),    NAMED(ARROW),  NAMED(CLASS),     NAMED(EXTENDS),   NAMED(IMPORT),
    NAMED(METHOD),   NAMED(NEW),    NAMED(PRIMITIVE),
};

struct token_printer {
  struct printer *printer;
  int lines_before;
};

static void print_token(void *data, const struct token *token) {
  const struct token_printer *p = data;
  FILE *out = p->printer->out;
  printer_line(p->printer, token->span.at, 0);
  int width = fprintf(out, "%d:%d", token->span.at.line - p->lines_before, token->span.at.column);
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

static void print_tokens(struct printer *printer, const struct source *file,
                         const struct span *spans, int count) {
  lexer_scan(file, spans, count, print_token, &(struct token_printer){printer, file->lines_before});
}

static void dump_text(struct printer *printer, const struct program *program, const char *function,
                      void (*print)(struct printer *, const struct source *, const struct span *,
                                    int)) {
  struct arena arena = {0};
  const span_vec *spans = chosen_spans(&arena, program, function);
  for (int i = 0; i < source_count(program->source); i++)
    if (spans[i].count > 0) {
      announce(printer, program->source, i);
      print(printer, source_file(program->source, i), spans[i].at, spans[i].count);
    }
  arena_free(&arena);
}

void dump_tokens(struct printer *printer, const struct program *program, const char *function) {
  dump_text(printer, program, function, print_tokens);
}

void dump_parse(struct printer *printer, const struct program *program, const char *function) {
  dump_text(printer, program, function, trace_parse);
}

/* The abstract syntax, a node to a line.  */

struct outline {
  outline_visitor *visit;
  void *data;
  bool typed; /* Show what semant has found.  */
  const struct source *source;
  int depth;
  FILE *label; /* Of the next line; it writes to TEXT.  */
  struct memory_stream text;
};

#define LABEL(...) fprintf(outline->label, __VA_ARGS__)

/* Ends the label, and makes the lines up to the matching `leave' its children.  */
static void enter(struct outline *outline, struct position at) {
  fputc('\0', outline->label);
  outline->visit(outline->data, outline->depth++, at, memory_stream_flush(&outline->text));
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
  if (!outline->typed || span.at.line == 0)
    return;
  LABEL("  ; declared at ");
  source_print_position(outline->label, outline->source, span.at);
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
  const char *node = function->body == NULL             ? "Primitive"
                     : function->role == ROLE_METHOD    ? "Method"
                     : function->role == ROLE_ATTRIBUTE ? "Attribute"
                                                        : "Function";
  LABEL("%s %s", node, function->name.symbol->text);
  label_declared(outline, &function->result_name, function->result);
  enter(outline, function->name.span.at);
  VEC_EACH(parameter, function->parameters)
    outline_variable(outline, "Parameter", parameter, NULL);
  if (function->body != NULL)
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
  case TYPE_DEC_CLASS:
    LABEL("ClassTy %s extends %s", name, dec->other.symbol ? dec->other.symbol->text : "Object");
    break;
  }
  enter(outline, dec->name.span.at);
  VEC_EACH(member, dec->members)
    outline_function(outline, member);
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
  case DEC_IMPORT:
    LABEL("ImportDec ");
    print_string_literal(outline->label, dec->import->path.symbol->text,
                         dec->import->path.symbol->length);
    enter(outline, dec->import->path.span.at);
    leave(outline);
    break;
  }
}

static void label_extension(struct outline *outline, const struct extension *extension) {
  static const char *const nodes[] = {[EXTENSION_FUNCTION] = "FunctionExp",
                                      [EXTENSION_APPLY] = "ApplyExp",
                                      [EXTENSION_NEW] = "NewExp",
                                      [EXTENSION_METHOD] = "MethodCallExp",
                                      [EXTENSION_CODE] = "CodeExp"};
  LABEL("%s", nodes[extension->kind]);
  if (extension->kind != EXTENSION_APPLY)
    LABEL(" %s", extension->name.symbol->text);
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
  case EXP_EXTENSION: label_extension(outline, exp->extension); break;
  }
  label_type(outline, exp->type);
  if (outline->typed && exp->kind == EXP_VARIABLE)
    label_declared_at(outline, exp->var.variable->name.span);
  else if (outline->typed && exp->kind == EXP_CALL)
    label_declared_at(outline, exp->call.function->name.span);
  else if (outline->typed && exp->kind == EXP_EXTENSION && exp->extension->function != NULL)
    label_declared_at(outline, exp->extension->function->name.span);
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
  outline->source = program->source;
  outline->label = memory_stream_open(&outline->text);
  VEC_EACH(function, choice.functions)
    if (function == program->main)
      outline_exp(outline, function->body);
    else
      outline_function(outline, function);
  memory_stream_free(&outline->text);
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
