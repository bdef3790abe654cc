/* synthesis.c - makes abstract syntax that is complete, as if semant had been over it.  */
#include <stdarg.h>
#include <string.h>

#include "translate/desugarer.h"

/* A name that is made of others is cut here.  */
enum { LONGEST_NAME = 1000 };

const struct symbol *make_name(struct desugarer *d, const char *format, ...) {
  char text[LONGEST_NAME];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  return symbol_intern(&d->made->symbols, text, strlen(text));
}

/* Types.  */

void inherit_fields(struct desugarer *d, struct type *record, const struct type *parent) {
  record->parent = parent;
  VEC_EACH(field, parent->fields)
    PUSH(record->fields, field);
}

struct type *make_record_type(struct desugarer *d, const struct symbol *name, struct span at,
                              const struct type *parent) {
  struct type *record = NEW(d->arena, struct type);
  *record = (struct type){TYPE_RECORD, d->made->types.count, name, .declared_at = at};
  PUSH(d->made->types, record);
  if (parent != NULL)
    inherit_fields(d, record, parent);
  return record;
}

int add_field(struct desugarer *d, struct type *record, const struct symbol *name,
              const struct type *type) {
  PUSH(record->fields, (struct field){.name = name, .type = type});
  return record->fields.count - 1;
}

/* Declarations.  */

struct variable *make_variable(struct desugarer *d, struct name name, const struct type *type) {
  struct variable *variable = NEW(d->arena, struct variable);
  *variable = (struct variable){name, .id = d->made->variables.count, .type = type,
                                .owner = d->function, .read = true};
  PUSH(d->made->variables, variable);
  return variable;
}

void add_variable_dec(struct desugarer *d, dec_vec *decs, struct variable *variable,
                      struct exp *initial) {
  PUSH(*decs, (struct dec){DEC_VARIABLE, .var = {variable, initial}});
}

struct variable *make_temporary(struct desugarer *d, dec_vec *decs, const char *name,
                                struct exp *initial) {
  struct variable *variable =
      make_variable(d, (struct name){make_name(d, "%s", name), .span = d->point}, initial->type);
  variable->is_hidden = true;
  add_variable_dec(d, decs, variable, initial);
  return variable;
}

struct variable *add_parameter(struct desugarer *d, struct function *function, struct name name,
                               const struct type *type) {
  struct variable *parameter = make_variable(d, name, type);
  parameter->owner = function;
  PUSH(function->parameters, parameter);
  return parameter;
}

struct function *make_function(struct desugarer *d, const struct symbol *name, struct span at,
                               const struct type *result) {
  struct function *function = NEW(d->arena, struct function);
  *function = (struct function){{name, .span = at},
                                at,
                                .id = d->made->functions.count,
                                .depth = 1,
                                .parent = d->made->main,
                                .result = result,
                                .role = ROLE_DETACHED};
  PUSH(d->made->functions, function);
  if (d->preamble.count == 0 || VEC_LAST(d->preamble).kind != DEC_FUNCTIONS)
    PUSH(d->preamble, (struct dec){DEC_FUNCTIONS, .functions = {0}});
  PUSH(VEC_LAST(d->preamble).functions, function);
  return function;
}

/* Expressions.  */

struct exp *make_exp(struct desugarer *d, enum exp_kind kind, const struct type *type) {
  struct exp exp = {kind, .span = d->span, .point = d->point, .type = type};
  return arena_copy(d->arena, &exp, sizeof exp);
}

struct exp *make_int(struct desugarer *d, int64_t integer) {
  struct exp *e = make_exp(d, EXP_INT, type_basic(TYPE_INT));
  e->integer = integer;
  return e;
}

struct exp *make_use(struct desugarer *d, struct variable *variable) {
  struct exp *e = make_exp(d, EXP_VARIABLE, variable->type);
  e->var.name = variable->name;
  e->var.variable = variable;
  return e;
}

struct exp *make_field(struct desugarer *d, struct exp *record, const struct type *type,
                       int index) {
  struct exp *e = make_exp(d, EXP_FIELD, type->fields.at[index].type);
  record->type = type;
  e->field.record = record;
  e->field.name.symbol = type->fields.at[index].name;
  e->field.index = index;
  e->field.is_sure = true;
  return e;
}

struct exp *make_record(struct desugarer *d, const struct type *type, exp_vec values) {
  struct exp *e = make_exp(d, EXP_RECORD, type);
  e->record.type_name.symbol = type->name;
  VEC_EACH(value, values)
    PUSH(e->record.fields,
         (struct field_init){{type->fields.at[value_index].name, .span = value->point}, value});
  return e;
}

struct exp *make_call(struct desugarer *d, const struct function *function, exp_vec arguments) {
  struct exp *e = make_exp(d, EXP_CALL, function->result);
  e->call.name = function->name;
  e->call.arguments = arguments;
  e->call.function = function;
  return e;
}

struct exp *make_code(struct desugarer *d, const struct function *function) {
  struct exp *e = make_exp(d, EXP_EXTENSION, type_basic(TYPE_INT));
  exp_extend(d->arena, e,
             (struct extension){EXTENSION_CODE, .name = function->name, .function = function});
  return e;
}

struct exp *make_comparison(struct desugarer *d, enum oper oper, struct exp *left, int64_t right) {
  struct exp *e = make_exp(d, EXP_OP, type_basic(TYPE_INT));
  e->op.oper = oper;
  e->op.left = left;
  e->op.right = make_int(d, right);
  return e;
}

struct exp *make_let(struct desugarer *d, dec_vec decs, struct exp *body) {
  if (decs.count == 0)
    return body;
  struct exp *e = make_exp(d, EXP_LET, body->type);
  e->let.decs = decs;
  e->let.body = make_exp(d, EXP_SEQ, body->type);
  PUSH(e->let.body->seq, body);
  return e;
}
