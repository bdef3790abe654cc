/* closures.c - closure conversion (Appel, chapter 15).

   A closure is a record that starts with its code, and a call passes it as the last argument.  The
   first value of a group is the group's environment itself.

     function adder(n: int): int -> int =        function adder(n) =
       let function add(m: int): int = n + m       let var add.closure := {code = add, n = n}
       in add end                                  in add.closure end
                                                 function add(m, closure) = closure.n + m
     adder(1)(2)                                 let var c := adder(1) in c.code(2, c) end  */
#include <stdlib.h>

#include "translate/desugarer.h"

enum { NO_VALUE = -1 };

struct environment {
  struct type *record; /* Null if the group captures nothing.  */
  struct name name;
  int value; /* The one that it is the closure of, or NO_VALUE.  */
};

struct closure {
  int tag;
  const struct function *entry;
  const struct type *record;
};

/* The copy of a captured variable that a debugger sees.  */
struct stand_in {
  const struct function *context;
  struct variable *variable;
};

struct closures {
  struct type *base;                /* Has only the code.  */
  struct environment *environments; /* By rank.  */
  struct closure *values;           /* By number.  */
  struct family *families;          /* By function type.  */
  struct type **cells;              /* By variable.  */
  struct stand_in *stand_ins;       /* By variable.  */
};

const struct type *closure_type(const struct desugarer *d) {
  return d->closures->base;
}

static struct environment *environment_of(const struct desugarer *d, const struct group *group) {
  return &d->closures->environments[group->rank];
}

const struct type *environment_type(const struct desugarer *d, const struct group *group) {
  return environment_of(d, group)->record;
}

/* Types.  */

static void name_environment(struct desugarer *d, const struct group *group, struct name name,
                             const char *suffix, int value) {
  struct environment *environment = environment_of(d, group);
  if (group->captured.count == 0 || environment->record != NULL)
    return;
  name.symbol = make_name(d, "%s.%s", name.symbol->text, suffix);
  *environment = (struct environment){
      make_record_type(d, name.symbol, name.span, value != NO_VALUE ? closure_type(d) : NULL), name,
      value};
  environment->record->is_narrowed = value != NO_VALUE;
}

void name_closures(struct desugarer *d) {
  const struct captures *c = &d->captures;
  struct closures *closures = d->closures = NEW(d->arena, struct closures);
  closures->environments = NEW_ARRAY(d->arena, struct environment, c->group_count);
  closures->values = NEW_ARRAY(d->arena, struct closure, c->values.count);
  closures->families = NEW_ARRAY(d->arena, struct family, d->written->function_types.count);
  closures->cells = NEW_ARRAY(d->arena, struct type *, d->written->variables.count);
  closures->stand_ins = NEW_ARRAY(d->arena, struct stand_in, d->written->variables.count);
  if (d->written->function_types.count > 0) {
    closures->base = make_record_type(d, make_name(d, "closure"), (struct span){0}, NULL);
    add_field(d, closures->base, make_name(d, "code"), type_basic(TYPE_INT));
  }
  VEC_EACH(value, c->values)
    if (value.function->body != NULL)
      name_environment(d, group_of(c, value.function), value.function->name, "closure",
                       value_index);
  VEC_EACH(class, d->written->classes) {
    name_environment(d, methods_group(c, class), class->dec->name, "environment", NO_VALUE);
    name_environment(d, constructor_group(c, class), class->dec->name, "class", NO_VALUE);
  }
  VEC_EACH(function, d->written->functions)
    name_environment(d, group_of(c, function), function->name, "environment", NO_VALUE);
}

bool needs_cell(const struct desugarer *d, const struct variable *variable) {
  return variable->assigned && d->captures.is_captured[variable->id];
}

static const struct type *type_held(struct desugarer *d, holder held) {
  const struct group *group = group_held(&d->captures, held);
  if (group != NULL)
    return environment_type(d, group);
  const struct variable *variable = d->written->variables.at[held];
  struct type **cell = &d->closures->cells[held];
  if (!needs_cell(d, variable))
    return desugar_type(d, variable->type);
  if (*cell == NULL) {
    *cell = make_record_type(d, make_name(d, "%s.cell", variable->name.symbol->text),
                             variable->name.span, NULL);
    add_field(d, *cell, make_name(d, "value"), desugar_type(d, variable->type));
  }
  return *cell;
}

static const struct symbol *name_held(const struct desugarer *d, holder held) {
  const struct group *group = group_held(&d->captures, held);
  return (group != NULL ? environment_of(d, group)->name : d->written->variables.at[held]->name)
      .symbol;
}

/* Environments.  */

void receive_environment(struct desugarer *d, struct function *function,
                         const struct group *group) {
  if (environment_type(d, group) != NULL)
    add_parameter(d, function, (struct name){make_name(d, "closure"), .span = function->name.span},
                  environment_type(d, group));
}

static struct exp *held_in(struct desugarer *d, struct variable *environment,
                           const struct group *group, holder held) {
  if (held == group->environment)
    return make_use(d, environment);
  const struct type *record = environment_type(d, group);
  int first = record->fields.count - group->captured.count;
  return make_field(d, make_use(d, environment), record, first + capture_index(group, held));
}

struct exp *environment_within(struct desugarer *d, struct variable *environment,
                               const struct group *group, const struct group *wanted) {
  return held_in(d, environment, group, wanted->environment);
}

/* Declares NAME as the current context starts.  MAKE gives its value.  */
static struct variable *add_to_prologue(struct desugarer *d, const struct symbol *name, holder held,
                                        struct exp *(*make)(struct desugarer *d, holder held)) {
  struct span span = d->span, point = d->point;
  d->span = d->point = d->context.made->name.span;
  struct exp *initial = make(d, held);
  struct variable *variable =
      make_variable(d, (struct name){name, .span = d->point}, initial->type);
  variable->owner = d->context.made;
  add_variable_dec(d, &d->context.prologue, variable, initial);
  d->span = span;
  d->point = point;
  return variable;
}

static struct exp *from_self(struct desugarer *d, holder self) {
  return environment_of_object(d, d->context.written->class, make_use(d, d->holders[self]));
}

static struct exp *from_environment(struct desugarer *d, holder held) {
  struct context *context = &d->context;
  if (context->environment == NULL)
    context->environment =
        add_to_prologue(d, make_name(d, "closure"), context->written->self->id, from_self);
  return held_in(d, context->environment, group_of(&d->captures, context->written), held);
}

/* A variable, its cell or an environment, as the current context can reach it.  */
static struct exp *reach(struct desugarer *d, holder held) {
  bool is_variable = group_held(&d->captures, held) == NULL;
  if ((is_variable && d->captures.is_global[held]) ||
      context_of(&d->captures, held) == d->context.written)
    return make_use(d, d->holders[held]);
  if (!is_variable || !d->options.for_debugger)
    return from_environment(d, held);
  struct stand_in *stand_in = &d->closures->stand_ins[held];
  if (stand_in->context != d->context.written)
    *stand_in = (struct stand_in){d->context.written,
                                  add_to_prologue(d, name_held(d, held), held, from_environment)};
  return make_use(d, stand_in->variable);
}

void pass_environment(struct desugarer *d, exp_vec *arguments, const struct group *group) {
  if (environment_type(d, group) != NULL)
    PUSH(*arguments, reach(d, group->environment));
}

static struct exp *code_of(struct desugarer *d, int value) {
  const struct closure *closure = &d->closures->values[value];
  return d->options.by_tags ? make_int(d, closure->tag) : make_code(d, closure->entry);
}

static int compare_ranks(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

void declare_environments(struct desugarer *d, dec_vec *decs, int_vec ranks) {
  struct span span = d->span, point = d->point;
  if (ranks.count > 1)
    qsort(ranks.at, (size_t)ranks.count, sizeof *ranks.at, compare_ranks);
  VEC_EACH(rank, ranks) {
    const struct group *group = &d->captures.groups[rank];
    const struct environment *environment = environment_of(d, group);
    if (environment->record == NULL || d->holders[group->environment] != NULL)
      continue;
    d->span = d->point = environment->name.span;
    exp_vec values = {0};
    if (environment->value != NO_VALUE)
      PUSH(values, code_of(d, environment->value));
    VEC_EACH(held, group->captured)
      PUSH(values, reach(d, held));
    d->holders[group->environment] = make_temporary(d, decs, environment->name.symbol->text,
                                                    make_record(d, environment->record, values));
  }
  d->span = span;
  d->point = point;
}

/* Variables.  */

void declare_copy(struct desugarer *d, dec_vec *decs, const struct variable *variable,
                  struct exp *initial) {
  struct variable *copy = make_variable(d, variable->name, type_held(d, variable->id));
  copy->is_global = d->captures.is_global[variable->id];
  if (needs_cell(d, variable)) {
    struct exp *value = initial;
    initial = make_record(d, copy->type, (exp_vec){&value, 1, 1});
    initial->span = value->span;
    initial->point = value->point;
  } else {
    copy->assigned = variable->assigned;
  }
  add_variable_dec(d, decs, copy, initial);
  d->holders[variable->id] = copy;
}

struct exp *desugar_variable(struct desugarer *d, const struct variable *variable) {
  struct exp *held = reach(d, variable->id);
  return needs_cell(d, variable) ? make_field(d, held, held->type, 0) : held;
}

/* Values.  */

/* A function that calls CALLEE with its own arguments, and then with what its closure holds if
   that is a RECORD.  */
static struct function *make_entry(struct desugarer *d, const struct function_value *value,
                                   const struct function *callee, const struct type *record) {
  const struct function *function = value->function;
  d->span = d->point = function->body == NULL ? value->taken->point : function->name.span;
  struct function *entry = make_function(d, make_name(d, "%s.entry", function->name.symbol->text),
                                         d->point, desugar_type(d, function->result));
  entry->is_hidden = record != NULL;
  exp_vec arguments = first_arguments(d, function);
  VEC_EACH(parameter, function->parameters) {
    struct name name = {parameter->name.symbol, .span = d->point};
    PUSH(arguments, make_use(d, add_parameter(d, entry, name, desugar_type(d, parameter->type))));
  }
  if (record != NULL) {
    struct name name = {make_name(d, "closure"), .span = d->point};
    PUSH(arguments, make_field(d, make_use(d, add_parameter(d, entry, name, record)), record, 1));
  }
  entry->body = make_call(d, callee, arguments);
  return entry;
}

static struct closure define_value(struct desugarer *d, int number) {
  const struct function_value *value = &d->captures.values.at[number];
  const struct function *function = value->function;
  if (function->body == NULL)
    return (struct closure){0, make_entry(d, value, function, NULL), closure_type(d)};
  const struct function *copy = d->functions[function->id];
  const struct environment *environment = environment_of(d, group_of(&d->captures, function));
  if (environment->record == NULL || environment->value == number)
    return (struct closure){0, copy, environment->record ? environment->record : closure_type(d)};
  struct type *record = make_record_type(d, make_name(d, "%s.closure", function->name.symbol->text),
                                         function->name.span, closure_type(d));
  record->is_narrowed = true;
  add_field(d, record, environment->name.symbol, environment->record);
  return (struct closure){0, make_entry(d, value, copy, record), record};
}

void define_closures(struct desugarer *d) {
  for (int rank = 0; rank < d->captures.group_count; rank++)
    VEC_EACH(held, d->captures.groups[rank].captured)
      add_field(d, d->closures->environments[rank].record, name_held(d, held), type_held(d, held));
  VEC_EACH(value, d->captures.values) {
    struct closure *closure = &d->closures->values[value_index];
    choice_vec *choices = &d->closures->families[value.taken->type->id].choices;
    *closure = define_value(d, value_index);
    closure->tag = choices->count;
    PUSH(*choices, (struct choice){closure->tag, closure->tag, closure->entry});
  }
}

struct exp *desugar_function_value(struct desugarer *d, const struct exp *e) {
  const struct function *function = e->extension->function;
  int number = e->extension->number;
  exp_vec values = {0};
  PUSH(values, code_of(d, number));
  if (function->body != NULL)
    pass_environment(d, &values, group_of(&d->captures, function));
  const struct type *record = d->closures->values[number].record;
  bool is_environment = values.count > 1 && VEC_LAST(values)->type == record;
  return is_environment ? VEC_LAST(values) : make_record(d, record, values);
}

/* Calls.  */

static choice_vec choices_at(struct desugarer *d, const struct extension *call,
                             const struct family *family) {
  const struct origins *origins = &d->origins[call->number];
  choice_vec choices = {0};
  for (int i = 0; i < origins->count; i++)
    PUSH(choices, family->choices.at[d->closures->values[origins->at[i]].tag]);
  return origins->is_any ? family->choices : choices;
}

struct exp *desugar_application(struct desugarer *d, const struct exp *e) {
  const struct extension *call = e->extension;
  const struct type *result = desugar_type(d, e->type);
  dec_vec decs = {0};
  struct variable *closure = make_temporary(d, &decs, "callee", desugar_exp(d, call->subject));
  exp_vec arguments = {0};
  desugar_list(d, &arguments, call->arguments);
  PUSH(arguments, make_use(d, closure));
  if (!d->options.by_tags) {
    struct exp *code = make_field(d, make_use(d, closure), closure_type(d), 0);
    return make_let(d, decs, call_address(d, code, arguments, result));
  }
  struct family *family = &d->closures->families[call->subject->type->id];
  struct dispatch dispatch = {family,    choices_at(d, call, family), "closure", result,
                              arguments, arguments.count - 1};
  return make_let(d, decs, dispatch_by_tag(d, dispatch));
}
