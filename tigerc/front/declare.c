/* declare.c - checks declarations, and brings them into scope (Appel, section 5.4).  */
#include <string.h>

#include "front/checker.h"

static struct binding type_binding(struct type_dec *type) {
  return (struct binding){MEANS_TYPE, type->name, .type = type};
}

static struct binding variable_binding(struct variable *variable) {
  return (struct binding){MEANS_VARIABLE, variable->name, .variable = variable};
}

static struct binding function_binding(struct function *function) {
  return (struct binding){MEANS_FUNCTION, function->name, .function = function};
}

/* Binds a name that no other binding since the start of SCOPE may have.  WHAT it is, and WHERE it
   must be unique, are for the message.  Returns the earlier binding's index, or -1.  */
static int bind_unique(struct checker *checker, int scope, struct binding binding, const char *what,
                       const char *where) {
  struct env *env = &checker->env;
  const struct binding *other = env_find(env, space_of(env, binding.meaning), binding.name.symbol);
  int index = other == NULL ? -1 : (int)(other - env->bindings.at);
  binding.ambiguous = other != NULL && index >= scope;
  if (binding.ambiguous) {
    diag_error(checker->diag, FAULT_NAME, binding.name.span, "%s '%s' is declared twice in %s",
               what, binding.name.symbol->text, where);
    diag_note(checker->diag, other->name.span, "the earlier declaration is here");
  }
  env_bind(env, binding);
  return binding.ambiguous ? index - scope : -1;
}

/* Types.  */

/* Gives a type to the alias FIRST and to those that it leads through.  An alias on the way is
   marked with the type of nil, which no name can have.  */
const struct type *resolve_alias(struct checker *checker, struct type_dec *first) {
  const struct type *on_the_way = type_basic(TYPE_NIL);
  VEC(struct type_dec *) way = {0};
  struct type_dec *dec = first;
  while (dec != NULL && dec->type == NULL) {
    dec->type = on_the_way;
    VEC_PUSH(checker->arena, way, dec);
    if (dec->other.signature != NULL) {
      dec->type = check_signature(checker, dec->other.signature);
      break;
    }
    const struct binding *binding = lookup(checker, MEANS_TYPE, &dec->other);
    dec = binding == NULL ? NULL : binding->type;
    if (dec != NULL)
      dec->used = true;
  }
  if (dec != NULL && dec->type == on_the_way) {
    diag_error(checker->diag, FAULT_TYPE, dec->name.span,
               "type '%s' is an alias of itself; a cycle must pass through a record or an array",
               dec->name.symbol->text);
    if (way.count > 0 && VEC_LAST(way) != dec)
      diag_note(checker->diag, VEC_LAST(way)->other.span, "the cycle closes here");
    dec = NULL;
  }
  const struct type *type = dec == NULL ? type_basic(TYPE_ERROR) : dec->type;
  VEC_EACH(alias, way)
    alias->type = type;
  return type;
}

static void define_record(struct checker *checker, const struct type_dec *dec,
                          struct type *record) {
  /* Fields are no variables, but binding them as such for a moment finds those declared twice.  */
  VEC_EACH(field, dec->fields)
    VEC_PUSH(checker->arena, record->fields,
             (struct field){field.name.symbol, field.name.span,
                            lookup_type(checker, &field.type_name), field.type_name.symbol});
  int scope = env_begin_scope(&checker->env);
  VEC_EACH(field, dec->fields) {
    struct binding binding = {.meaning = MEANS_VARIABLE, .name = field.name};
    int earlier = bind_unique(checker, scope, binding, "field", "one record");
    if (earlier >= 0)
      record->fields.at[earlier].type = record->fields.at[field_index].type =
          type_basic(TYPE_ERROR);
  }
  env_end_scope(&checker->env, scope);
  type_sort_fields(checker->arena, record);
}

/* First all the names, then what the aliases stand for, then the fields and elements.  */
static void declare_types(struct checker *checker, const struct dec *run) {
  struct program *program = checker->program;
  int scope = env_begin_scope(&checker->env), first_class = program->classes.count;
  VEC_EACH(dec, run->types) {
    bind_unique(checker, scope, type_binding(dec), "type", "one run of types");
    if (dec->kind == TYPE_DEC_CLASS) {
      name_class(checker, dec);
    } else if (dec->kind != TYPE_DEC_ALIAS) {
      struct type *type = NEW(checker->arena, struct type);
      *type = (struct type){dec->kind == TYPE_DEC_RECORD ? TYPE_RECORD : TYPE_ARRAY,
                            program->types.count, dec->name.symbol, .declared_at = dec->name.span};
      VEC_PUSH(checker->arena, program->types, type);
      dec->type = type;
    }
  }
  VEC_EACH(dec, run->types)
    resolve_alias(checker, dec);
  VEC_EACH(dec, run->types) {
    if (dec->kind == TYPE_DEC_ALIAS || dec->kind == TYPE_DEC_CLASS)
      continue;
    struct type *type = program->types.at[dec->type->id];
    bool used = dec->used;
    if (dec->kind == TYPE_DEC_RECORD) {
      define_record(checker, dec, type);
    } else {
      type->element = lookup_type(checker, &dec->other);
      type->element_alias = dec->other.symbol;
    }
    dec->used = used; /* Its own mention of itself does not count.  */
  }
  declare_classes(checker, first_class);
}

/* Variables.  */

void add_variable(struct checker *checker, struct variable *variable, const struct function *owner,
                  struct named_type type) {
  variable->id = checker->program->variables.count;
  variable->owner = owner;
  variable->type = type.type;
  variable->alias = type.alias;
  VEC_PUSH(checker->arena, checker->program->variables, variable);
}

static struct named_type declared_type(struct checker *checker, const struct variable *variable) {
  return (struct named_type){lookup_type(checker, &variable->type_name),
                             variable->type_name.symbol};
}

struct named_type initial_type(struct checker *checker, const struct symbol *name,
                               const struct exp *initial, struct named_type declared) {
  if (declared.type != NULL) {
    if (!type_fits(initial->type, declared.type))
      report_mismatch(checker, initial, declared, "the initial value of '%s'", name->text);
    return declared;
  }
  if (initial->type->kind != TYPE_NIL)
    return named_type_of(initial);
  diag_error(checker->diag, FAULT_TYPE, initial->span,
             "the record type of this nil is unknown; write 'var %s: TYPE := nil'", name->text);
  return (struct named_type){type_basic(TYPE_ERROR), NULL};
}

static void declare_variable(struct checker *checker, struct variable *variable,
                             struct exp *initial) {
  struct named_type declared = {0};
  if (variable->type_name.symbol != NULL)
    declared = declared_type(checker, variable);
  int loop_depth = checker->loop_depth;
  if (program_has(checker->program, RULE_CLOSED_INITIALISERS))
    checker->loop_depth = IN_INITIALISER;
  check_exp(checker, initial);
  checker->loop_depth = loop_depth;
  add_variable(checker, variable, VEC_LAST(checker->enclosing),
               initial_type(checker, variable->name.symbol, initial, declared));
  env_bind(&checker->env, variable_binding(variable));
}

void declare_counter(struct checker *checker, struct variable *variable) {
  add_variable(checker, variable, VEC_LAST(checker->enclosing),
               (struct named_type){type_basic(TYPE_INT), NULL});
  struct binding binding = variable_binding(variable);
  binding.is_counter = true;
  env_bind(&checker->env, binding);
}

/* Functions.  */

void bind_parameters(struct checker *checker, const struct function *function) {
  int scope = env_begin_scope(&checker->env);
  VEC_EACH(parameter, function->parameters)
    bind_unique(checker, scope, variable_binding(parameter), "parameter", "one function");
}

void check_function(struct checker *checker, struct function *function) {
  int scope = env_begin_scope(&checker->env), undeclared = env_begin_scope(&checker->undeclared);
  function->id = checker->program->functions.count;
  VEC_PUSH(checker->arena, checker->program->functions, function);
  VEC_PUSH(checker->arena, checker->enclosing, function);
  bind_parameters(checker, function);
  check_exp(checker, function->body);
  checker->enclosing.count--;
  env_end_scope(&checker->env, scope);
  env_end_scope(&checker->undeclared, undeclared);
}

void check_result(struct checker *checker, const struct function *function) {
  if (type_fits(function->body->type, function->result))
    return;
  const char *name = function->name.symbol->text;
  report_mismatch(checker, function->body,
                  (struct named_type){function->result, function->result_name.symbol},
                  "the body of '%s'", name);
  if (function->result_name.symbol == NULL)
    diag_note(checker->diag, function->name.span, "'%s' is declared with no result type", name);
  else
    diag_note(checker->diag, function->result_name.span, "the result type is declared here");
}

void declare_heading(struct checker *checker, struct function *function) {
  function->parent = VEC_LAST(checker->enclosing);
  function->depth = checker->enclosing.count;
  VEC_EACH(parameter, function->parameters)
    add_variable(checker, parameter, function, declared_type(checker, parameter));
  function->result = function->result_name.symbol == NULL
                         ? type_basic(TYPE_VOID)
                         : lookup_type(checker, &function->result_name);
}

/* First all the headings, then the bodies.  */
static void declare_functions(struct checker *checker, const struct dec *run) {
  int scope = env_begin_scope(&checker->env);
  VEC_EACH(function, run->functions) {
    declare_heading(checker, function);
    bind_unique(checker, scope, function_binding(function), "function", "one run of functions");
  }
  VEC_EACH(function, run->functions) {
    if (function->body == NULL) {
      check_primitive(checker, function);
    } else {
      check_function(checker, function);
      check_result(checker, function);
    }
  }
}

/* Remembers what DEC declares, to explain a use that comes too early.  */
static void foresee(struct env *in_lets, const struct dec *dec) {
  switch (dec->kind) {
  case DEC_VARIABLE: env_bind(in_lets, variable_binding(dec->var.variable)); break;
  case DEC_TYPES:
    VEC_EACH(type, dec->types)
      env_bind(in_lets, type_binding(type));
    break;
  case DEC_FUNCTIONS:
    VEC_EACH(function, dec->functions)
      env_bind(in_lets, function_binding(function));
    break;
  case DEC_IMPORT: break;
  }
}

void declare_all(struct checker *checker, const dec_vec *decs) {
  int scope = env_begin_scope(&checker->in_lets);
  for (int i = decs->count - 1; i >= 0; i--)
    foresee(&checker->in_lets, &decs->at[i]);
  for (int i = 0; i < decs->count; i++) {
    const struct dec *dec = &decs->at[i];
    switch (dec->kind) {
    case DEC_VARIABLE: declare_variable(checker, dec->var.variable, dec->var.initial); break;
    case DEC_TYPES: declare_types(checker, dec); break;
    case DEC_FUNCTIONS: declare_functions(checker, dec); break;
    case DEC_IMPORT: break;
    }
  }
  env_end_scope(&checker->in_lets, scope);
}

/* What every program starts with.  */

struct name predefined_name(struct checker *checker, const char *text) {
  return (struct name){.symbol = symbol_intern(&checker->program->symbols, text, strlen(text))};
}

static struct type_dec *predefined_type(struct checker *checker, enum type_kind kind) {
  struct type_dec *dec = NEW(checker->arena, struct type_dec);
  dec->type = type_basic(kind);
  dec->name = predefined_name(checker, type_text(dec->type));
  return dec;
}

const struct type *type_in_library(enum library_type type) {
  return type_basic(type == LIBRARY_INT      ? TYPE_INT
                    : type == LIBRARY_STRING ? TYPE_STRING
                                             : TYPE_VOID);
}

static struct function *predefined_function(struct checker *checker,
                                            const struct library_routine *routine) {
  struct function *function = NEW(checker->arena, struct function);
  function->name = predefined_name(checker, routine->name);
  function->routine = routine;
  function->role = ROLE_LIBRARY;
  function->result = type_in_library(routine->result);
  for (int i = 0; routine->parameters[i].name != NULL; i++) {
    struct variable *parameter = NEW(checker->arena, struct variable);
    parameter->name = predefined_name(checker, routine->parameters[i].name);
    parameter->type = type_in_library(routine->parameters[i].type);
    parameter->owner = function;
    VEC_PUSH(checker->arena, function->parameters, parameter);
  }
  return function;
}

void declare_predefined(struct checker *checker) {
  struct arena *arena = checker->arena;
  VEC(struct binding) bindings = {0};
  VEC_PUSH(arena, bindings, type_binding(predefined_type(checker, TYPE_INT)));
  VEC_PUSH(arena, bindings, type_binding(predefined_type(checker, TYPE_STRING)));
  for (int id = LIBRARY_COUNT - 1; id >= 0; id--)
    if ((library[id].flags & LIBRARY_HIDDEN) == 0)
      VEC_PUSH(arena, bindings, function_binding(predefined_function(checker, &library[id])));
  if (program_has(checker->program, RULE_OBJECTS))
    VEC_PUSH(arena, bindings, type_binding(predefined_class(checker)));
  else if (checker->program->has_classes) /* They are refused, but still checked.  */
    predefined_class(checker);

  /* Only now are all the symbols known.  */
  checker->env = env_new(arena, checker->program);
  checker->in_lets = env_new(arena, checker->program);
  checker->undeclared = env_new(arena, checker->program);
  VEC_EACH(binding, bindings)
    env_bind(&checker->env, binding);
}
