/* desugar.c - copies a program node by node, and hands over those that only a dialect has.  */
#include "translate/desugarer.h"

#include "runtime/abi.h"

/* Types.  */

const struct type *desugar_type(const struct desugarer *d, const struct type *type) {
  return type->kind == TYPE_CLASS      ? object_type(d, type->class)
         : type->kind == TYPE_FUNCTION ? closure_type(d)
         : type->kind >= TYPE_RECORD   ? d->made->types.at[type->id]
                                       : type;
}

static void copy_types(struct desugarer *d) {
  VEC_EACH(type, d->written->types)
    make_record_type(d, type->name, type->declared_at, NULL)->kind = type->kind;
  name_closures(d);
  name_classes(d);
  VEC_EACH(type, d->written->types) {
    struct type *copy = d->made->types.at[type->id];
    VEC_EACH(field, type->fields)
      add_field(d, copy, field.name, desugar_type(d, field.type));
    if (type->kind == TYPE_ARRAY)
      copy->element = desugar_type(d, type->element);
  }
}

/* Declarations.  */

static struct variable *copy_variable(struct desugarer *d, const struct variable *variable) {
  struct variable *copy = make_variable(d, variable->name, desugar_type(d, variable->type));
  copy->assigned = variable->assigned;
  return d->holders[variable->id] = copy;
}

static bool is_literal(const struct exp *e) {
  return e->kind == EXP_INT || e->kind == EXP_STRING || e->kind == EXP_NIL;
}

static void copy_heading(struct desugarer *d, const struct function *function) {
  if (function->role == ROLE_ATTRIBUTE && is_literal(function->body))
    return;
  struct function *copy = d->function = d->functions[function->id] = NEW(d->arena, struct function);
  *copy = (struct function){function->name, function->span, .id = d->made->functions.count,
                            .result = desugar_type(d, function->result)};
  PUSH(d->made->functions, copy);
  if (function->parent == NULL) {
    d->made->main = copy;
    return;
  }
  bool detached = is_detached(&d->captures, function);
  copy->role = detached ? ROLE_DETACHED : ROLE_DECLARED;
  copy->parent = detached ? d->made->main : d->functions[function->parent->id];
  copy->depth = copy->parent->depth + 1;
  if (function->self != NULL)
    PUSH(copy->parameters, copy_variable(d, function->self));
  VEC_EACH(parameter, function->parameters)
    PUSH(copy->parameters, copy_variable(d, parameter));
  if (detached && function->self == NULL)
    receive_environment(d, copy, group_of(&d->captures, function));
}

static void copy_body(struct desugarer *d, const struct function *function) {
  struct function *outer = d->function;
  struct span span = d->span, point = d->point;
  d->function = d->functions[function->id];
  d->span = d->point = function->name.span;
  dec_vec cells = {0};
  VEC_EACH(parameter, function->parameters)
    if (needs_cell(d, parameter)) {
      declare_copy(d, &cells, parameter, make_use(d, d->holders[parameter->id]));
      d->holders[parameter->id]->name.span = function->name.span;
    }
  d->function->body = make_let(d, cells, desugar_exp(d, function->body));
  if (d->function == d->context.made)
    d->function->body = make_let(d, d->context.prologue, d->function->body);
  d->function = outer;
  d->span = span;
  d->point = point;
}

/* The body of a detached function waits for its own turn.  */
static void copy_functions(struct desugarer *d, dec_vec *decs, function_vec functions,
                           int_vec ranks) {
  struct dec run = {DEC_FUNCTIONS, .functions = {0}};
  VEC_EACH(function, functions)
    if (function->body != NULL && d->functions[function->id] != NULL) {
      PUSH(run.functions, d->functions[function->id]);
      PUSH(ranks, group_of(&d->captures, function)->rank);
    }
  declare_environments(d, decs, ranks);
  VEC_EACH(function, functions)
    if (function->body != NULL && !is_detached(&d->captures, function))
      copy_body(d, function);
  if (run.functions.count > 0)
    PUSH(*decs, run);
}

static void copy_classes(struct desugarer *d, dec_vec *decs, const struct dec *run) {
  function_vec members = {0};
  int_vec ranks = {0};
  VEC_EACH(dec, run->types) {
    if (dec->kind == TYPE_DEC_CLASS)
      PUSH(ranks, constructor_group(&d->captures, dec->type->class)->rank);
    VEC_EACH(member, dec->members)
      PUSH(members, member);
  }
  copy_functions(d, decs, members, ranks);
}

static void copy_let(struct desugarer *d, const struct exp *e, struct exp *copy) {
  dec_vec *decs = &copy->let.decs;
  *decs = (dec_vec){0};
  VEC_EACH(dec, e->let.decs)
    switch (dec.kind) {
    case DEC_VARIABLE:
      declare_copy(d, decs, dec.var.variable, desugar_exp(d, dec.var.initial));
      break;
    case DEC_TYPES: copy_classes(d, decs, &dec); break;
    case DEC_FUNCTIONS: copy_functions(d, decs, dec.functions, (int_vec){0}); break;
    case DEC_IMPORT: break;
    }
  copy->let.body = desugar_exp(d, e->let.body);
}

/* Expressions.  */

void desugar_list(struct desugarer *d, exp_vec *made, exp_vec written) {
  VEC_EACH(e, written)
    PUSH(*made, desugar_exp(d, e));
}

/* One in C is told first where it is called, for the sake of a failure.  */
exp_vec first_arguments(struct desugarer *d, const struct function *callee) {
  exp_vec arguments = {0};
  if (callee->role != ROLE_FOREIGN)
    return arguments;
  d->made->primitives.at[callee->id]->called = true;
  PUSH(arguments, make_int(d, (int64_t)TIGER_POSITION(d->point.at.line, d->point.at.column)));
  return arguments;
}

static struct exp *copy_call(struct desugarer *d, const struct exp *e) {
  const struct function *callee = e->call.function;
  exp_vec arguments = first_arguments(d, callee);
  desugar_list(d, &arguments, e->call.arguments);
  if (callee->body == NULL)
    return make_call(d, callee, arguments);
  pass_environment(d, &arguments, group_of(&d->captures, callee));
  return make_call(d, d->functions[callee->id], arguments);
}

static void copy_op(struct desugarer *d, const struct exp *e, struct exp *copy) {
  const struct exp *right = e->op.right;
  copy->op.left = desugar_exp(d, e->op.left);
  copy->op.right = desugar_exp(d, right);
  bool is_boolean = right->kind == EXP_OP && right->op.oper >= OPER_EQ;
  if (e->op.oper >= OPER_AND && !is_boolean && program_has(d->written, RULE_BOOLEAN_LOGIC))
    copy->op.right = make_comparison(d, OPER_NE, copy->op.right, 0);
}

static struct exp *replace_extension(struct desugarer *d, const struct exp *e) {
  switch (e->extension->kind) {
  case EXTENSION_FUNCTION: return desugar_function_value(d, e);
  case EXTENSION_APPLY: return desugar_application(d, e);
  case EXTENSION_NEW: return desugar_new(d, e);
  case EXTENSION_METHOD: return desugar_method_call(d, e);
  case EXTENSION_CODE: break;
  }
  internal_error("desugar: a program is desugared twice");
}

/* COPY starts with the parts of E.  */
static struct exp *copy_parts(struct desugarer *d, const struct exp *e, struct exp *copy) {
#define COPY(part) (copy->part = desugar_exp(d, e->part))
  switch (e->kind) {
  case EXP_ERROR:
  case EXP_NIL:
  case EXP_INT:
  case EXP_STRING:
  case EXP_BREAK: break;
  case EXP_VARIABLE: return desugar_variable(d, e->var.variable);
  case EXP_FIELD:
    if (e->field.attribute != NULL)
      return desugar_attribute(d, e);
    COPY(field.record);
    break;
  case EXP_SUBSCRIPT: COPY(subscript.array), COPY(subscript.index); break;
  case EXP_CALL: return copy_call(d, e);
  case EXP_NEGATE: COPY(negated); break;
  case EXP_OP: copy_op(d, e, copy); break;
  case EXP_RECORD:
    copy->record.fields = (field_init_vec){0};
    VEC_EACH(field, e->record.fields)
      PUSH(copy->record.fields, (struct field_init){field.name, desugar_exp(d, field.value)});
    break;
  case EXP_ARRAY: COPY(array.size), COPY(array.initial); break;
  case EXP_SEQ:
    copy->seq = (exp_vec){0};
    desugar_list(d, &copy->seq, e->seq);
    break;
  case EXP_ASSIGN: COPY(assign.target), COPY(assign.value); break;
  case EXP_IF:
    COPY(branch.test), COPY(branch.then);
    if (e->branch.otherwise != NULL)
      COPY(branch.otherwise);
    break;
  case EXP_WHILE: COPY(while_loop.test), COPY(while_loop.body); break;
  case EXP_FOR:
    COPY(for_loop.low), COPY(for_loop.high);
    copy->for_loop.variable = copy_variable(d, e->for_loop.variable);
    COPY(for_loop.body);
    break;
  case EXP_LET: copy_let(d, e, copy); break;
  case EXP_EXTENSION: return replace_extension(d, e);
  }
  return copy;
#undef COPY
}

struct exp *desugar_exp(struct desugarer *d, const struct exp *e) {
  struct span span = d->span, point = d->point;
  d->span = e->span;
  d->point = e->point;
  struct exp *copy = arena_copy(d->arena, e, sizeof *e);
  copy->type = desugar_type(d, e->type);
  copy = copy_parts(d, e, copy);
  d->span = span;
  d->point = point;
  return copy;
}

/* The whole.  */

static bool is_plain(const struct program *program) {
  bool has_objects = program->classes.count > 1 ||
                     (program->classes.count == 1 && program->classes.at[0]->dec->used);
  return !has_objects && program->function_types.count == 0 && program->primitives.count == 0 &&
         !program_has(program, RULE_BOOLEAN_LOGIC);
}

/* A function comes after those around it, whose variables are then known.  */
static void copy_contexts(struct desugarer *d) {
  VEC_EACH(function, d->written->functions) {
    struct function *copy = d->functions[function->id];
    if (copy == NULL || (function->parent != NULL && !is_detached(&d->captures, function)))
      continue;
    d->context = (struct context){function->parent != NULL ? function : NULL, .made = copy};
    if (function->self == NULL && copy->parameters.count > function->parameters.count)
      d->context.environment = VEC_LAST(copy->parameters);
    copy_body(d, function);
  }
}

struct program *desugar(struct arena *arena, struct program *written,
                        struct desugar_options options) {
  if (is_plain(written))
    return written;
  struct program *made = NEW(arena, struct program);
  *made = (struct program){written->source, written->symbols, .written = written};
  struct desugarer *d =
      &(struct desugarer){arena, options, written, made, .captures = find_captures(arena, written)};
  VEC_EACH(primitive, written->primitives) {
    PUSH(made->primitives, arena_copy(arena, primitive, sizeof *primitive));
    VEC_LAST(made->primitives)->called = false;
  }
  d->functions = NEW_ARRAY(arena, struct function *, written->functions.count);
  d->holders =
      NEW_ARRAY(arena, struct variable *, written->variables.count + d->captures.group_count);
  copy_types(d);
  if (d->options.by_tags)
    d->origins = find_origins(arena, &d->captures);
  VEC_EACH(function, written->functions)
    copy_heading(d, function);
  define_closures(d);
  define_classes(d);
  copy_contexts(d);
  d->span = made->main->body->span;
  d->point = made->main->body->point;
  made->main->body = make_let(d, d->preamble, made->main->body);
  return made;
}
