/* closures.c - checks function types, and functions as values (Appel, chapter 15).  */
#include "front/checker.h"

#define ERROR_TYPE type_basic(TYPE_ERROR)
#define TYPE_ERROR_AT(span, ...) diag_error(checker->diag, FAULT_TYPE, span, __VA_ARGS__)

/* Function types.  */

/* The parameters, and then the result.  */
typedef VEC(const struct type *) part_vec;

static struct name name_of(struct checker *checker, const struct type *type) {
  return (struct name){.symbol = type->kind == TYPE_VOID ? NULL
                                 : type->name != NULL
                                     ? type->name
                                     : predefined_name(checker, type_text(type)).symbol};
}

static struct type *new_function_type(struct checker *checker, part_vec parts) {
  struct type *type = NEW(checker->arena, struct type);
  *type = (struct type){TYPE_FUNCTION, .id = checker->program->function_types.count};
  type->element = VEC_POP(parts);
  struct signature signature = {.result = name_of(checker, type->element)};
  VEC_EACH(part, parts) {
    VEC_PUSH(checker->arena, type->fields, (struct field){.type = part});
    VEC_PUSH(checker->arena, signature.parameters, name_of(checker, part));
  }
  type->name = signature_name(&checker->program->symbols, (struct span){0}, signature).symbol;
  return type;
}

/* There is one type for each list of parts, so that equal types are still the same pointer.  */
static const struct type *function_type(struct checker *checker, part_vec parts) {
  struct program *program = checker->program;
  VEC_EACH(part, parts)
    if (part->kind == TYPE_ERROR)
      return part;
  size_t bytes = (size_t)parts.count * sizeof(const struct type *);
  int id = symbol_intern(&checker->signatures, (const char *)parts.at, bytes)->id;
  if (id == program->function_types.count)
    VEC_PUSH(checker->arena, program->function_types, new_function_type(checker, parts));
  return program->function_types.at[id];
}

/* It may name an alias of the same run that has no type yet.  */
static const struct type *check_part(struct checker *checker, const struct name *name) {
  if (name->symbol == NULL)
    return type_basic(TYPE_VOID);
  if (name->signature != NULL)
    return check_signature(checker, name->signature);
  const struct binding *binding = lookup(checker, MEANS_TYPE, name);
  if (binding == NULL)
    return ERROR_TYPE;
  binding->type->used = true;
  return resolve_alias(checker, binding->type);
}

const struct type *check_signature(struct checker *checker, const struct signature *signature) {
  if (signature->is_broken)
    return ERROR_TYPE;
  part_vec parts = {0};
  for (int i = 0; i < signature->parameters.count; i++)
    VEC_PUSH(checker->arena, parts, check_part(checker, &signature->parameters.at[i]));
  VEC_PUSH(checker->arena, parts, check_part(checker, &signature->result));
  return function_type(checker, parts);
}

/* Values.  */

static bool means(const struct checker *checker, const struct name *name, enum meaning meaning) {
  const struct binding *binding = env_find(&checker->env, SPACE_VALUES, name->symbol);
  return program_has(checker->program, RULE_CLOSURES) && binding != NULL &&
         binding->meaning == meaning;
}

bool resolve_function_value(struct checker *checker, struct exp *exp, bool assigned) {
  struct name name = exp->var.name;
  if (!means(checker, &name, MEANS_FUNCTION))
    return false;
  const struct binding *binding = lookup(checker, MEANS_FUNCTION, &name);
  exp->type = ERROR_TYPE;
  if (binding != NULL && assigned)
    TYPE_ERROR_AT(name.span, "'%s' is a function, and cannot be assigned", name.symbol->text);
  if (binding == NULL || assigned)
    return true;
  struct function *function = binding->function;
  note_use(checker, function);
  exp_extend(checker->arena, exp,
             (struct extension){EXTENSION_FUNCTION, .name = name, .function = function});
  part_vec parts = {0};
  VEC_EACH(parameter, function->parameters)
    VEC_PUSH(checker->arena, parts, parameter->type);
  VEC_PUSH(checker->arena, parts, function->result);
  exp->type = function_type(checker, parts);
  return true;
}

/* Calls.  */

bool resolve_called_variable(struct checker *checker, struct exp *exp) {
  struct name name = exp->call.name;
  struct variable *self;
  if (!means(checker, &name, MEANS_VARIABLE) && bare_attribute(checker, name.symbol, &self) == NULL)
    return false;
  struct exp callee = {EXP_VARIABLE, 1, name.span, name.span, .var = {name, NULL}};
  exp_extend(checker->arena, exp,
             (struct extension){EXTENSION_APPLY, arena_copy(checker->arena, &callee, sizeof callee),
                                .arguments = exp->call.arguments});
  return true;
}

static void match_parts(struct checker *checker, const struct exp *exp, const struct type *type) {
  exp_vec arguments = exp->extension->arguments;
  int wanted = type->fields.count;
  VEC_EACH(argument, arguments)
    if (argument->kind == EXP_ERROR)
      return;
  if (arguments.count != wanted) {
    TYPE_ERROR_AT(exp->span, "a function of type '%s' takes %d argument%s, but is given %d",
                  type_text(type), wanted, wanted == 1 ? "" : "s", arguments.count);
    return;
  }
  VEC_EACH(argument, arguments) {
    struct named_type parameter = {type->fields.at[argument_index].type, NULL};
    if (!type_fits(argument->type, parameter.type))
      report_mismatch(checker, argument, parameter, "argument %d", argument_index + 1);
  }
}

const struct type *apply_value(struct checker *checker, const struct exp *exp) {
  const struct exp *callee = exp->extension->subject;
  VEC_EACH(argument, exp->extension->arguments)
    check_exp(checker, argument);
  if (callee->type->kind == TYPE_FUNCTION) {
    match_parts(checker, exp, callee->type);
    return callee->type->element;
  }
  if (callee->type->kind != TYPE_ERROR)
    TYPE_ERROR_AT(callee->span, "a call needs a function, not %s",
                  describe_type(checker, named_type_of(callee)));
  return ERROR_TYPE;
}
