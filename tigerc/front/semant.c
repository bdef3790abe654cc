/* semant.c - checks the types of expressions (Appel, section 5.3).  */
#include "front/semant.h"

#include "front/checker.h"
#include "front/habits.h"

#define ERROR_TYPE type_basic(TYPE_ERROR)
#define TYPE_ERROR_AT(span, ...) diag_error(checker->diag, FAULT_TYPE, span, __VA_ARGS__)

/* Checks EXP, which must be of the basic type KIND.  ROLE names its place in the program.  */
static void check_basic(struct checker *checker, struct exp *exp, enum type_kind kind,
                        const char *role) {
  struct named_type wanted = {type_basic(kind), NULL};
  if (!type_fits(check_exp(checker, exp), wanted.type))
    report_mismatch(checker, exp, wanted, "%s", role);
}

/* Whether TYPE is of KIND, a record or an array.  If not, that is an error in SUBJECT at SPAN.  */
static bool require_kind(struct checker *checker, struct named_type type, enum type_kind kind,
                         struct span span, const char *subject) {
  if (type.type->kind != kind && type.type->kind != TYPE_ERROR) {
    TYPE_ERROR_AT(span, "%s needs %s type, not %s", subject,
                  kind == TYPE_RECORD ? "a record" : "an array", describe_type(checker, type));
    note_type(checker, type.type);
  }
  return type.type->kind == kind;
}

/* The type that both A and B fit, or null.  */
static const struct type *common_type(const struct type *a, const struct type *b) {
  if (a->kind == TYPE_ERROR || b->kind == TYPE_ERROR)
    return ERROR_TYPE;
  if (a->kind == TYPE_CLASS && b->kind == TYPE_CLASS)
    return type_nearest_ancestor(a, b);
  return type_fits(a, b) ? b : type_fits(b, a) ? a : NULL;
}

/* Lvalues and assignment.  */

static const struct type *check_variable(struct checker *checker, struct exp *exp, bool assigned) {
  if (resolve_bare_attribute(checker, exp) || resolve_function_value(checker, exp, assigned))
    return exp->type;
  const struct binding *binding = lookup(checker, MEANS_VARIABLE, &exp->var.name);
  if (binding == NULL)
    return ERROR_TYPE;
  struct variable *variable = exp->var.variable = binding->variable;
  variable->assigned |= assigned;
  variable->read |= !assigned;
  if (assigned && binding->is_counter) {
    TYPE_ERROR_AT(exp->span, "'%s' is the variable of a 'for', and cannot be assigned",
                  variable->name.symbol->text);
    diag_note(checker->diag, variable->name.span, "the loop declares it here");
    return ERROR_TYPE;
  }
  if (variable == variable->owner->self && !allows_self(checker, exp, assigned))
    return ERROR_TYPE;
  return variable->type;
}

const struct type *select_field(struct checker *checker, struct exp *exp) {
  struct named_type record = named_type_of(exp->field.record);
  if (record.type->kind == TYPE_CLASS)
    return check_attribute(checker, exp);
  const char *advice = advice_on_field(record.type, exp->field.name.symbol);
  if (advice != NULL) {
    TYPE_ERROR_AT(exp->field.name.span, "only a record has fields; %s", advice);
    return ERROR_TYPE;
  }
  if (!require_kind(checker, record, TYPE_RECORD, exp->field.record->span, "selecting a field"))
    return ERROR_TYPE;
  const struct field *field = lookup_field(checker, record, &exp->field.name);
  if (field == NULL)
    return ERROR_TYPE;
  exp->field.index = (int)(field - record.type->fields.at);
  return field->type;
}

static const struct type *check_subscript(struct checker *checker, struct exp *exp) {
  struct exp *array = exp->subscript.array;
  check_exp(checker, array);
  check_basic(checker, exp->subscript.index, TYPE_INT, "an array index");
  if (array->type->kind == TYPE_STRING) {
    TYPE_ERROR_AT(array->span, "a subscript needs an array type, not %s; " NO_STRING_SUBSCRIPTS,
                  describe_type(checker, named_type_of(array)));
    return ERROR_TYPE;
  }
  if (!require_kind(checker, named_type_of(array), TYPE_ARRAY, array->span, "a subscript"))
    return ERROR_TYPE;
  return array->type->element;
}

static void check_assign(struct checker *checker, struct exp *target, struct exp *value) {
  if (target->kind == EXP_VARIABLE)
    target->type = check_variable(checker, target, true);
  else
    check_exp(checker, target);
  if (type_fits(check_exp(checker, value), target->type))
    return;
  struct named_type wanted = named_type_of(target);
  if (target->kind == EXP_VARIABLE) {
    const char *name = target->var.name.symbol->text;
    report_mismatch(checker, value, wanted, "what is assigned to '%s'", name);
    diag_note(checker->diag, target->var.variable->name.span, "variable '%s' is declared here",
              name);
  } else if (target->kind == EXP_FIELD) {
    report_mismatch(checker, value, wanted, "what is assigned to field '%s'",
                    target->field.name.symbol->text);
  } else {
    report_mismatch(checker, value, wanted, "what is assigned to this element");
  }
}

/* Calls.  */

void match_arguments(struct checker *checker, const struct function *function, struct span span,
                     exp_vec arguments) {
  const char *name = function->name.symbol->text;
  int wanted = function->parameters.count, given = arguments.count;
  if (given != wanted) {
    VEC_EACH(argument, arguments)
      if (argument->kind == EXP_ERROR)
        return;
    TYPE_ERROR_AT(span, "'%s' takes %d argument%s, but is given %d", name, wanted,
                  wanted == 1 ? "" : "s", given);
    diag_note(checker->diag, function->name.span, "function '%s' is declared here", name);
    return;
  }
  VEC_EACH(argument, arguments) {
    const struct variable *parameter = function->parameters.at[argument_index];
    if (!type_fits(argument->type, parameter->type)) {
      report_mismatch(checker, argument, (struct named_type){parameter->type, parameter->alias},
                      "argument %d of '%s'", argument_index + 1, name);
      diag_note(checker->diag, parameter->name.span, "parameter '%s' is declared here",
                parameter->name.symbol->text);
      const char *advice = advice_on_argument(function, argument->type);
      if (advice != NULL)
        diag_note(checker->diag, argument->span, "%s", advice);
    }
  }
}

void note_use(const struct checker *checker, struct function *function) {
  function->called |= function->depth >= checker->enclosing.count ||
                      checker->enclosing.at[function->depth] != function;
}

static const struct type *check_call(struct checker *checker, struct exp *exp) {
  if (exp->call.function != NULL) /* That of `_main'.  */
    return exp->call.function->result;
  if (resolve_called_variable(checker, exp))
    return check_exp(checker, exp);
  const struct binding *binding = lookup(checker, MEANS_FUNCTION, &exp->call.name);
  struct function *function = binding == NULL ? NULL : binding->function;
  VEC_EACH(argument, exp->call.arguments)
    check_exp(checker, argument);
  if (function == NULL)
    return ERROR_TYPE;
  exp->call.function = function;
  note_use(checker, function);
  match_arguments(checker, function, exp->span, exp->call.arguments);
  return function->result;
}

/* Operators.  */

/* Objects can be the same only if the class of one descends from that of the other.  */
static const struct type *compared_type(const struct checker *checker, const struct type *a,
                                        const struct type *b) {
  const struct type *type = common_type(a, b);
  if (a->kind != TYPE_CLASS || b->kind != TYPE_CLASS || a == b)
    return type;
  return (type == a || type == b) && !program_has(checker->program, RULE_EXACT_CLASS_EQUALITY)
             ? type
             : NULL;
}

static void check_comparison(struct checker *checker, const struct exp *exp, bool ordered) {
  const struct exp *left = exp->op.left, *right = exp->op.right;
  const char *sign = oper_text(exp->op.oper);
  const struct type *type = compared_type(checker, left->type, right->type);
  if (type == type_basic(TYPE_VOID) && !ordered &&
      program_has(checker->program, RULE_VOID_EQUALITY))
    return;
  if (left->type->kind == TYPE_VOID || right->type->kind == TYPE_VOID) {
    TYPE_ERROR_AT((left->type->kind == TYPE_VOID ? left : right)->span,
                  "this operand of '%s' has no value to compare", sign);
  } else if (type == NULL) {
    report_difference(checker, exp->point,
                      arena_printf(checker->arena, "the operands of '%s'", sign), left, right);
  } else if (type->kind == TYPE_FUNCTION) {
    TYPE_ERROR_AT(exp->point, "functions cannot be compared");
  } else if (ordered && type->kind > TYPE_STRING) {
    TYPE_ERROR_AT(exp->point, "'%s' compares integers or strings, not %s", sign,
                  describe_type(checker, named_type_of(left->type == type ? left : right)));
    note_type(checker, type);
  } else if (type->kind == TYPE_NIL) {
    TYPE_ERROR_AT(exp->point, "both operands of '%s' are nil, so their record type is unknown",
                  sign);
  }
}

static void require_operand(struct checker *checker, enum oper oper, const struct exp *operand,
                            const char *side) {
  struct named_type wanted = {type_basic(TYPE_INT), NULL};
  if (!type_fits(operand->type, wanted.type))
    report_mismatch(checker, operand, wanted, "the %s operand of '%s'", side, oper_text(oper));
}

static const struct type *check_op(struct checker *checker, struct exp *exp) {
  const struct type *left = check_exp(checker, exp->op.left);
  const struct type *right = check_exp(checker, exp->op.right);
  enum oper oper = exp->op.oper;
  if (oper >= OPER_EQ && oper <= OPER_GE) {
    check_comparison(checker, exp, oper >= OPER_LT);
  } else if (oper == OPER_PLUS && left->kind == TYPE_STRING && right->kind == TYPE_STRING) {
    TYPE_ERROR_AT(exp->point, "'+' adds integers; strings are joined with 'concat'");
    return ERROR_TYPE;
  } else {
    require_operand(checker, oper, exp->op.left, "left");
    require_operand(checker, oper, exp->op.right, "right");
    /* With a wrong operand, it is unclear what the result was meant to be.  */
    if (left->kind != TYPE_INT || right->kind != TYPE_INT)
      return ERROR_TYPE;
  }
  return type_basic(TYPE_INT);
}

/* New records and arrays.  */

/* Reports the first place where the fields of EXP, which RECORD all has, are not as declared.  */
static void match_field_order(struct checker *checker, const struct exp *exp,
                              struct named_type record) {
  const field_init_vec *given = &exp->record.fields;
  const struct field *fields = record.type->fields.at;
  int count = record.type->fields.count, right = 0;
  while (right < count && right < given->count &&
         given->at[right].name.symbol == fields[right].name)
    right++;
  if (right == count && right == given->count)
    return;

  bool comes_later = false;
  for (int i = right; i < given->count && right < count; i++)
    comes_later |= given->at[i].name.symbol == fields[right].name;
  const struct name *name = right < given->count ? &given->at[right].name : NULL;
  if (name != NULL && type_find_field(record.type, name->symbol) < &fields[right])
    TYPE_ERROR_AT(name->span, "field '%s' is given twice", name->symbol->text);
  else if (name != NULL && comes_later)
    TYPE_ERROR_AT(name->span, "field '%s' must come before '%s', as in the declaration",
                  fields[right].name->text, name->symbol->text);
  else
    TYPE_ERROR_AT(exp->span, "this new %s lacks the field '%s'", describe_type(checker, record),
                  fields[right].name->text);
  note_type(checker, record.type);
}

static const struct type *check_record(struct checker *checker, struct exp *exp) {
  const struct name *name = &exp->record.type_name;
  struct named_type record = {lookup_type(checker, name), name->symbol};
  bool is_record = require_kind(checker, record, TYPE_RECORD, name->span, "a new record");
  bool all_known = is_record;
  for (int i = 0; i < exp->record.fields.count; i++) {
    const struct field_init *init = &exp->record.fields.at[i];
    check_exp(checker, init->value);
    const struct field *field =
        is_record && init->name.symbol != NULL ? lookup_field(checker, record, &init->name) : NULL;
    if (field == NULL)
      all_known = false;
    else if (!type_fits(init->value->type, field->type))
      report_mismatch(checker, init->value, (struct named_type){field->type, field->alias},
                      "field '%s'", field->name->text);
  }
  if (all_known)
    match_field_order(checker, exp, record);
  return is_record ? record.type : ERROR_TYPE;
}

static const struct type *check_array(struct checker *checker, struct exp *exp) {
  const struct name *name = &exp->array.type_name;
  const struct type *array = lookup_type(checker, name);
  check_basic(checker, exp->array.size, TYPE_INT, "the size of an array");
  check_exp(checker, exp->array.initial);
  if (!require_kind(checker, (struct named_type){array, name->symbol}, TYPE_ARRAY, name->span,
                    "a new array"))
    return ERROR_TYPE;
  if (!type_fits(exp->array.initial->type, array->element)) {
    report_mismatch(checker, exp->array.initial,
                    (struct named_type){array->element, array->element_alias},
                    "each element of '%s'", name->symbol->text);
    if (array->element != array && exp->array.initial->type != array) /* Not noted yet.  */
      note_type(checker, array);
  }
  return array;
}

/* Control.  */

static const struct type *check_if(struct checker *checker, struct exp *exp) {
  struct exp *then = exp->branch.then, *otherwise = exp->branch.otherwise;
  check_basic(checker, exp->branch.test, TYPE_INT, "the condition of 'if'");
  if (otherwise == NULL) {
    check_basic(checker, then, TYPE_VOID, "without 'else', the body of 'if'");
    return then->type->kind == TYPE_VOID ? then->type : ERROR_TYPE;
  }
  check_exp(checker, then);
  check_exp(checker, otherwise);
  const struct type *type = common_type(then->type, otherwise->type);
  if (type == type_basic(TYPE_NIL) && program_has(checker->program, RULE_NO_NIL_ARMS)) {
    TYPE_ERROR_AT(otherwise->span, "both arms of 'if' are nil (--std=epita)");
    return ERROR_TYPE;
  }
  if (type != NULL)
    return type;
  report_difference(checker, otherwise->span, "the arms of 'if'", then, otherwise);
  diag_note(checker->diag, then->span, "the first arm is here");
  return ERROR_TYPE;
}

static void check_loop_body(struct checker *checker, const struct exp *loop, struct exp *body) {
  const struct exp *outer = checker->loop;
  int outer_depth = checker->loop_depth;
  checker->loop = loop;
  checker->loop_depth = checker->enclosing.count;
  check_basic(checker, body, TYPE_VOID,
              loop->kind == EXP_FOR ? "the body of 'for'" : "the body of 'while'");
  checker->loop = outer;
  checker->loop_depth = outer_depth;
}

static void check_for(struct checker *checker, struct exp *exp) {
  check_basic(checker, exp->for_loop.low, TYPE_INT, "the lower bound of 'for'");
  check_basic(checker, exp->for_loop.high, TYPE_INT, "the upper bound of 'for'");
  int scope = env_begin_scope(&checker->env);
  declare_counter(checker, exp->for_loop.variable);
  check_loop_body(checker, exp, exp->for_loop.body);
  env_end_scope(&checker->env, scope);
}

static const struct type *check_break(struct checker *checker, const struct exp *exp) {
  if (checker->loop == NULL) {
    diag_error(checker->diag, FAULT_NAME, exp->span, "'break' is not in the body of a loop");
  } else if (checker->loop_depth != checker->enclosing.count) {
    const struct function *function = VEC_LAST(checker->enclosing);
    if (checker->loop_depth == IN_INITIALISER || function->role == ROLE_ATTRIBUTE)
      diag_error(checker->diag, FAULT_NAME, exp->span, "'break' cannot leave an initialiser");
    else
      diag_error(checker->diag, FAULT_NAME, exp->span, "'break' cannot leave the function '%s'",
                 function->name.symbol->text);
    diag_note(checker->diag, checker->loop->point, "the nearest loop is outside it");
  } else {
    return type_basic(TYPE_VOID);
  }
  return ERROR_TYPE;
}

static const struct type *check_seq(struct checker *checker, struct exp *exp) {
  const struct type *type = type_basic(TYPE_VOID);
  VEC_EACH(item, exp->seq)
    type = check_exp(checker, item);
  return type;
}

static const struct type *check_let(struct checker *checker, struct exp *exp) {
  int scope = env_begin_scope(&checker->env);
  declare_all(checker, &exp->let.decs);
  const struct type *type = check_exp(checker, exp->let.body);
  env_end_scope(&checker->env, scope);
  return type;
}

static const struct type *check_extension(struct checker *checker, struct exp *exp) {
  switch (exp->extension->kind) {
  case EXTENSION_NEW: return check_new(checker, exp);
  case EXTENSION_METHOD: return check_method_call(checker, exp);
  case EXTENSION_APPLY:
    check_exp(checker, exp->extension->subject);
    return apply_value(checker, exp);
  case EXTENSION_FUNCTION:
  case EXTENSION_CODE: break;
  }
  internal_error("semant: the parser makes no extension %d", (int)exp->extension->kind);
}

static const struct type *infer(struct checker *checker, struct exp *exp) {
  switch (exp->kind) {
  case EXP_ERROR: return ERROR_TYPE;
  case EXP_NIL: return type_basic(TYPE_NIL);
  case EXP_INT: return type_basic(TYPE_INT);
  case EXP_STRING: return type_basic(TYPE_STRING);
  case EXP_VARIABLE: return check_variable(checker, exp, false);
  case EXP_FIELD: check_exp(checker, exp->field.record); return select_field(checker, exp);
  case EXP_SUBSCRIPT: return check_subscript(checker, exp);
  case EXP_CALL: return check_call(checker, exp);
  case EXP_NEGATE:
    check_basic(checker, exp->negated, TYPE_INT, "the operand of '-'");
    return type_basic(TYPE_INT);
  case EXP_OP: return check_op(checker, exp);
  case EXP_RECORD: return check_record(checker, exp);
  case EXP_ARRAY: return check_array(checker, exp);
  case EXP_SEQ: return check_seq(checker, exp);
  case EXP_ASSIGN:
    check_assign(checker, exp->assign.target, exp->assign.value);
    return type_basic(TYPE_VOID);
  case EXP_IF: return check_if(checker, exp);
  case EXP_WHILE:
    check_basic(checker, exp->while_loop.test, TYPE_INT, "the condition of 'while'");
    check_loop_body(checker, exp, exp->while_loop.body);
    return type_basic(TYPE_VOID);
  case EXP_FOR: check_for(checker, exp); return type_basic(TYPE_VOID);
  case EXP_BREAK: return check_break(checker, exp);
  case EXP_LET: return check_let(checker, exp);
  case EXP_EXTENSION: return check_extension(checker, exp);
  }
  internal_error("semant: unknown expression kind %d", (int)exp->kind);
}

const struct type *check_exp(struct checker *checker, struct exp *exp) {
  return exp->type = infer(checker, exp);
}

void semant(struct arena *arena, struct diagnostics *diag, struct program *program) {
  struct checker checker = {
      .arena = arena, .diag = diag, .program = program, .signatures.arena = arena};
  declare_predefined(&checker);
  check_function(&checker, program->main);
  program->main->result = program->main->body->type;
}
