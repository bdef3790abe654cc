/* constructors.c - `new C' calls C.new, which runs the initialisers and then makes the object.

     class A { var a := 1 }                      function B.new() =
     class B extends A { var b := f() }            B{methods = B.methods, a = 1, b = B.b()}

   That of a remote class (classes.h) is told the first field and the number of parts.  It gets the
   object from its parent's, and adds its own part.  */
#include "translate/classes.h"

static const struct group *group_of_plan(const struct desugarer *d, const struct class_plan *plan) {
  return constructor_group(&d->captures, plan->class);
}

static struct exp *first_field(struct desugarer *d, const struct class_plan *plan) {
  return d->options.by_tags ? make_int(d, plan->first_tag) : make_use(d, plan->table);
}

/* ENVIRONMENT holds that of the constructor of PLAN, or is null if there is none.  */
static void add_own_values(struct desugarer *d, exp_vec *values, const struct class_plan *plan,
                           struct variable *environment) {
  VEC_EACH(member, plan->class->dec->members) {
    exp_vec arguments = {0};
    if (member->role != ROLE_ATTRIBUTE)
      continue;
    if (environment != NULL)
      PUSH(arguments, make_use(d, environment));
    PUSH(*values, d->functions[member->id] == NULL
                      ? desugar_exp(d, member->body)
                      : make_call(d, d->functions[member->id], arguments));
  }
  const struct group *methods = methods_group(&d->captures, plan->class);
  if (environment_type(d, methods) != NULL)
    PUSH(*values, environment_within(d, environment, group_of_plan(d, plan), methods));
}

/* The same for the parent of PLAN.  */
static struct variable *parent_environment(struct desugarer *d, dec_vec *decs,
                                           const struct class_plan *plan,
                                           struct variable *environment) {
  const struct group *wanted = group_of_plan(d, plan->parent);
  if (environment_type(d, wanted) == NULL)
    return NULL;
  return make_temporary(d, decs, "parent",
                        environment_within(d, environment, group_of_plan(d, plan), wanted));
}

/* Those of all the ancestors of PLAN, the oldest first.  */
static void add_inherited_values(struct desugarer *d, dec_vec *decs, exp_vec *values,
                                 const struct class_plan *plan, struct variable *environment) {
  if (plan->parent == NULL || plan->parent->field_count == 0)
    return;
  environment = parent_environment(d, decs, plan, environment);
  plan = environment != NULL ? plan->parent : plan->parent->last_to_add;
  add_inherited_values(d, decs, values, plan, environment);
  add_own_values(d, values, plan, environment);
}

static struct exp *whole_object(struct desugarer *d, const struct class_plan *plan,
                                struct variable *environment) {
  dec_vec decs = {0};
  exp_vec values = {0};
  PUSH(values, first_field(d, plan));
  add_inherited_values(d, &decs, &values, plan, environment);
  add_own_values(d, &values, plan, environment);
  return make_let(d, decs, make_record(d, plan->record, values));
}

/* For a remote class: the object, without the part of this class.  */
static struct exp *inherited_object(struct desugarer *d, dec_vec *decs,
                                    const struct class_plan *plan, struct variable *environment) {
  struct variable *const *given = plan->constructor->parameters.at;
  exp_vec values = {0};
  PUSH(values, make_use(d, given[0]));
  if (plan->parent->is_remote) {
    PUSH(values, make_use(d, given[1]));
    environment = parent_environment(d, decs, plan, environment);
    if (environment != NULL)
      PUSH(values, make_use(d, environment));
    return make_call(d, plan->parent->constructor, values);
  }
  add_inherited_values(d, decs, &values, plan, environment);
  struct exp *parts = make_exp(d, EXP_ARRAY, d->classes->parts_type);
  parts->array.type_name.symbol = parts->type->name;
  parts->array.size = make_use(d, given[1]);
  parts->array.initial = make_exp(d, EXP_NIL, type_basic(TYPE_NIL));
  PUSH(values, parts);
  return make_record(d, plan->record, values);
}

static struct exp *remote_object(struct desugarer *d, const struct class_plan *plan,
                                 struct variable *environment) {
  dec_vec decs = {0};
  struct exp *inherited = inherited_object(d, &decs, plan, environment);
  struct variable *object = make_temporary(d, &decs, "object", inherited);
  struct exp *steps = make_exp(d, EXP_SEQ, plan->record);
  if (plan->own != NULL) {
    exp_vec values = {0};
    add_own_values(d, &values, plan, environment);
    struct exp *store = make_exp(d, EXP_ASSIGN, type_basic(TYPE_VOID));
    store->assign.target = part_of(d, plan, make_use(d, object), true);
    store->assign.value = make_record(d, plan->own, values);
    PUSH(steps->seq, store);
  }
  PUSH(steps->seq, make_use(d, object));
  return make_let(d, decs, steps);
}

static void add_constructor(struct desugarer *d, struct class_plan *plan) {
  const struct type *class = &plan->class->type;
  struct span at = class->declared_at.at.line != 0 ? class->declared_at : d->point;
  d->span = d->point = at;
  struct function *constructor = d->function = plan->constructor =
      make_function(d, make_name(d, "%s.new", class->name->text), at, plan->record);
  if (plan->is_remote) {
    const struct field *first = plan->record->fields.at;
    add_parameter(d, constructor, (struct name){first->name, .span = at}, first->type);
    add_parameter(d, constructor, (struct name){make_name(d, "parts"), .span = at},
                  type_basic(TYPE_INT));
  }
  int before = constructor->parameters.count;
  receive_environment(d, constructor, group_of_plan(d, plan));
  struct variable *environment =
      constructor->parameters.count > before ? VEC_LAST(constructor->parameters) : NULL;
  constructor->body = (plan->is_remote ? remote_object : whole_object)(d, plan, environment);
}

static void require_constructor(struct desugarer *d, struct class_plan *plan) {
  struct function *function = d->function;
  struct span span = d->span, point = d->point;
  VEC(struct class_plan *) lacking = {0};
  for (; plan->constructor == NULL && (lacking.count == 0 || plan->is_remote);
       plan = plan->parent) {
    PUSH(lacking, plan);
    if (!plan->is_remote)
      break;
  }
  while (lacking.count > 0)
    add_constructor(d, VEC_POP(lacking));
  d->function = function;
  d->span = span;
  d->point = point;
}

struct exp *desugar_new(struct desugarer *d, const struct exp *e) {
  struct class_plan *plan = plan_of(d, e->type->class);
  require_constructor(d, plan);
  exp_vec arguments = {0};
  if (plan->is_remote) {
    PUSH(arguments, first_field(d, plan));
    PUSH(arguments, make_int(d, plan->part_count));
  }
  pass_environment(d, &arguments, group_of_plan(d, plan));
  return make_call(d, plan->constructor, arguments);
}
