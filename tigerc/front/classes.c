/* classes.c - checks classes, and the uses of their members (Appel, chapter 14).

   To the rest of the checker a method is a function, and so is an attribute, whose body is its
   initialiser.  */
#include "front/checker.h"
#include "front/members.h"
#include "front/spelling.h"

#define ERROR_TYPE type_basic(TYPE_ERROR)
#define TYPE_ERROR_AT(span, ...) diag_error(checker->diag, FAULT_TYPE, span, __VA_ARGS__)

static const char *kind_of(enum role role) {
  return role == ROLE_METHOD ? "method" : "attribute";
}

static void note_member(struct checker *checker, const struct function *member) {
  diag_note(checker->diag, member->name.span, "%s '%s' is declared here", kind_of(member->role),
            member->name.symbol->text);
}

/* The hierarchy.  */

void name_class(struct checker *checker, struct type_dec *dec) {
  struct class *class = NEW(checker->arena, struct class);
  *class = (struct class){checker->program->classes.count, dec,
                          .type = {TYPE_CLASS, .name = dec->name.symbol,
                                   .declared_at = dec->name.span, .class = class}};
  class->declared_in = checker->enclosing.count > 0 ? VEC_LAST(checker->enclosing) : NULL;
  VEC_PUSH(checker->arena, checker->program->classes, class);
  dec->type = &class->type;
}

struct type_dec *predefined_class(struct checker *checker) {
  struct type_dec *object = NEW(checker->arena, struct type_dec);
  object->name = predefined_name(checker, "Object");
  checker->self = predefined_name(checker, "self").symbol;
  checker->is_attribute = NEW_ARRAY(checker->arena, bool, checker->program->symbols.count);
  name_class(checker, object);
  object->type->class->state = CLASS_ENDED;
  return object;
}

/* Null after an error.  Classes from FIRST on are those of the run.  */
static struct class *parent_of(struct checker *checker, const struct class *class, int first) {
  const struct name *name = &class->dec->other;
  if (name->symbol == NULL)
    return checker->program->classes.at[0];
  const struct type *type = lookup_type(checker, name);
  struct class *parent = type->class;
  if (parent == NULL && type->kind != TYPE_ERROR)
    TYPE_ERROR_AT(name->span, "a class can extend only a class, not %s",
                  describe_type(checker, (struct named_type){type, name->symbol}));
  else if (parent != NULL && parent->state == CLASS_SOUGHT)
    TYPE_ERROR_AT(name->span, "class '%s' would be its own ancestor", type_text(&class->type));
  else if (parent != NULL && parent->id < first && parent->state != CLASS_ENDED)
    TYPE_ERROR_AT(name->span, "class '%s' cannot be extended before its declaration has ended",
                  type_text(type));
  else
    return parent;
  note_type(checker, type);
  return NULL;
}

/* Adds CLASS to ORDER, after those of its ancestors that are not yet there.  */
static void place_class(struct checker *checker, struct class *class, int first, class_vec *order) {
  class_vec way = {0};
  for (; class != NULL && class->state == CLASS_NAMED; class = parent_of(checker, class, first)) {
    class->state = CLASS_SOUGHT;
    VEC_PUSH(checker->arena, way, class);
  }
  for (const struct class *parent = class; way.count > 0; parent = class) {
    class = VEC_POP(way);
    class->state = CLASS_PLACED;
    class->is_orphan = parent == NULL || parent->is_orphan;
    type_extend(&class->type, &(parent != NULL ? parent : checker->program->classes.at[0])->type);
    VEC_PUSH(checker->arena, *order, class);
  }
}

/* Members.  */

static bool has_same_types(const struct function *a, const struct function *b) {
  bool same = a->parameters.count == b->parameters.count && type_is_same(a->result, b->result);
  for (int i = 0; same && i < a->parameters.count; i++)
    same = type_is_same(a->parameters.at[i]->type, b->parameters.at[i]->type);
  return same;
}

static void add_member(struct checker *checker, struct class *class, struct function *member) {
  const struct function *other = members_find(class->known, member->role, member->member);
  const char *name = member->member->text;
  member->class = class;
  member->overrides = other == NULL ? member : other->overrides;
  class->known = members_with(checker->arena, class->known, member);
  checker->is_attribute[member->member->id] |= member->role == ROLE_ATTRIBUTE;
  if (other == NULL)
    return;
  if (other->class == class)
    TYPE_ERROR_AT(member->name.span, "%s '%s' is declared twice in one class",
                  kind_of(member->role), name);
  else if (member->role == ROLE_ATTRIBUTE)
    TYPE_ERROR_AT(member->name.span, "attribute '%s' would hide one that is inherited", name);
  else if (!has_same_types(member, other))
    TYPE_ERROR_AT(member->name.span,
                  "method '%s' must have exactly the types of the one that it overrides", name);
  else
    return;
  note_member(checker, other);
}

static void declare_attribute(struct checker *checker, struct class *class,
                              struct function *attribute) {
  declare_heading(checker, attribute);
  check_function(checker, attribute);
  struct named_type type = initial_type(
      checker, attribute->member, attribute->body,
      (struct named_type){attribute->result_name.symbol != NULL ? attribute->result : NULL,
                          attribute->result_name.symbol});
  attribute->result = type.type;
  add_member(checker, class, attribute);
}

static void check_method(struct checker *checker, struct function *method) {
  int scope = env_begin_scope(&checker->env);
  struct variable *self = method->self = NEW(checker->arena, struct variable);
  self->name = (struct name){checker->self, .span = method->name.span};
  add_variable(checker, self, method, (struct named_type){&method->class->type, NULL});
  env_bind(&checker->env, (struct binding){MEANS_VARIABLE, self->name, .variable = self});
  VEC_PUSH(checker->arena, checker->methods, (struct open_method){method, scope});
  check_function(checker, method);
  check_result(checker, method);
  checker->methods.count--;
  env_end_scope(&checker->env, scope);
}

/* Adjacent methods are known together.  */
static void declare_members(struct checker *checker, struct class *class) {
  function_vec members = class->dec->members;
  class->state = CLASS_BEGUN;
  class->known = class->type.parent->class->known;
  for (int first = 0, end; first < members.count; first = end + 1) {
    for (end = first; end < members.count && members.at[end]->role == ROLE_METHOD; end++) {
      declare_heading(checker, members.at[end]);
      add_member(checker, class, members.at[end]);
    }
    for (int i = first; i < end; i++)
      check_method(checker, members.at[i]);
    if (end < members.count)
      declare_attribute(checker, class, members.at[end]);
  }
  class->state = CLASS_ENDED;
}

void declare_classes(struct checker *checker, int first) {
  class_vec order = {0};
  for (int id = first; id < checker->program->classes.count; id++)
    place_class(checker, checker->program->classes.at[id], first, &order);
  VEC_EACH(class, order)
    declare_members(checker, class);
}

/* Uses.  */

/* Until its own members are declared, a class has only those of its ancestors.  */
static const struct function *known_member(const struct type *type, enum role role,
                                           const struct symbol *name) {
  while (type->class->state < CLASS_BEGUN)
    type = type->leap->class->state < CLASS_BEGUN ? type->leap : type->parent;
  return members_find(type->class->known, role, name);
}

/* The known member that NAME may be a misspelling of, or null.  */
static const char *member_meant(struct checker *checker, const struct type *type, enum role role,
                                const struct name *name) {
  struct spelling search = {.word = name->symbol->text};
  for (const struct type *each = type; each != NULL && may_try_spelling(checker);
       each = each->parent) {
    function_vec members = each->class->dec->members;
    for (int i = 0; i < members.count && may_try_spelling(checker); i++)
      if (known_member(type, role, members.at[i]->member) != NULL)
        spelling_consider(&search, members.at[i]->member->text);
  }
  return search.best;
}

static void report_unknown(struct checker *checker, const struct type *type, enum role role,
                           const struct name *name) {
  enum role other_role = role == ROLE_METHOD ? ROLE_ATTRIBUTE : ROLE_METHOD;
  const struct function *other = known_member(type, other_role, name->symbol);
  if (type->class->is_orphan)
    return;
  if (other == NULL) {
    const char *meant = member_meant(checker, type, role, name);
    const char *advice =
        type->class->state != CLASS_ENDED ? " so far; members become known in the order of the text"
        : meant != NULL ? arena_printf(checker->arena, "; did you mean '%s'?", meant)
                        : "";
    TYPE_ERROR_AT(name->span, "class '%s' has no %s '%s'%s", type_text(type), kind_of(role),
                  name->symbol->text, advice);
    diag_fix(checker->diag, name->span, meant);
    note_type(checker, type);
  } else {
    TYPE_ERROR_AT(name->span, "'%s' is %s", name->symbol->text,
                  role == ROLE_METHOD ? "an attribute, not a method"
                                      : "a method, which can only be called");
    note_member(checker, other);
  }
}

const struct type *check_attribute(struct checker *checker, struct exp *exp) {
  const struct type *class = exp->field.record->type;
  exp->field.attribute = known_member(class, ROLE_ATTRIBUTE, exp->field.name.symbol);
  if (exp->field.attribute != NULL)
    return exp->field.attribute->result;
  report_unknown(checker, class, ROLE_ATTRIBUTE, &exp->field.name);
  return ERROR_TYPE;
}

const struct function *bare_attribute(const struct checker *checker, const struct symbol *name,
                                      struct variable **self) {
  if (checker->methods.count == 0 || !checker->is_attribute[name->id] ||
      program_has(checker->program, RULE_DOTTED_MEMBERS))
    return NULL;
  const struct binding *binding = env_find(&checker->env, SPACE_VALUES, name);
  int bound = binding == NULL ? -1 : (int)(binding - checker->env.bindings.at);
  for (int i = checker->methods.count - 1; i >= 0 && checker->methods.at[i].scope > bound; i--) {
    const struct function *method = checker->methods.at[i].method;
    const struct function *attribute = members_find(method->class->known, ROLE_ATTRIBUTE, name);
    *self = method->self;
    if (attribute != NULL)
      return attribute;
  }
  return NULL;
}

bool resolve_bare_attribute(struct checker *checker, struct exp *exp) {
  struct variable *self;
  struct name name = exp->var.name;
  const struct function *attribute = bare_attribute(checker, name.symbol, &self);
  if (attribute == NULL)
    return false;
  struct exp *receiver = arena_copy(checker->arena, exp, sizeof *exp);
  receiver->type = self->type;
  receiver->var.name.symbol = self->name.symbol;
  receiver->var.variable = self;
  *exp = (struct exp){EXP_FIELD,         exp->height,
                      exp->span,         exp->point,
                      attribute->result, .field = {receiver, name, .attribute = attribute}};
  return true;
}

bool allows_self(struct checker *checker, const struct exp *exp, bool assigned) {
  const struct function *method = exp->var.variable->owner;
  if (method != VEC_LAST(checker->enclosing) && program_has(checker->program, RULE_PRIVATE_SELF))
    diag_error(checker->diag, FAULT_NAME, exp->span,
               "only the method '%s' itself can use its 'self' (--std=epita)",
               method->name.symbol->text);
  else if (assigned)
    TYPE_ERROR_AT(exp->span, "'self' cannot be assigned");
  else
    return true;
  return false;
}

const struct type *check_new(struct checker *checker, const struct exp *exp) {
  const struct name *name = &exp->extension->name;
  const struct type *type = lookup_type(checker, name);
  if (type->kind == TYPE_CLASS || type->kind == TYPE_ERROR)
    return type;
  TYPE_ERROR_AT(name->span, "'new' needs a class, not %s",
                describe_type(checker, (struct named_type){type, name->symbol}));
  note_type(checker, type);
  return ERROR_TYPE;
}

/* `o.f(...)' becomes a call of the value of `o.f'.  */
static const struct type *apply_member(struct checker *checker, struct exp *exp) {
  struct extension *call = exp->extension;
  struct exp member = {EXP_FIELD, exp->height - 1, span_join(call->subject->span, call->name.span),
                       exp->point, .field = {call->subject, call->name}};
  member.type = select_field(checker, &member);
  call->kind = EXTENSION_APPLY;
  call->subject = arena_copy(checker->arena, &member, sizeof member);
  return apply_value(checker, exp);
}

const struct type *check_method_call(struct checker *checker, struct exp *exp) {
  struct extension *call = exp->extension;
  const struct type *type = check_exp(checker, call->subject);
  bool is_object = type->kind == TYPE_CLASS;
  call->function = is_object ? known_member(type, ROLE_METHOD, call->name.symbol) : NULL;
  if (call->function == NULL && program_has(checker->program, RULE_CLOSURES) &&
      (!is_object || known_member(type, ROLE_ATTRIBUTE, call->name.symbol) != NULL))
    return apply_member(checker, exp);
  if (is_object && call->function == NULL)
    report_unknown(checker, type, ROLE_METHOD, &call->name);
  else if (!is_object && type->kind != TYPE_ERROR)
    TYPE_ERROR_AT(call->subject->span, "calling a method needs an object, not %s",
                  describe_type(checker, named_type_of(call->subject)));
  VEC_EACH(argument, call->arguments)
    check_exp(checker, argument);
  if (call->function == NULL)
    return ERROR_TYPE;
  match_arguments(checker, call->function, exp->span, call->arguments);
  return call->function->result;
}
