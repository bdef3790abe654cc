/* classes.c - objects as records, and methods as functions of `self' (Appel, chapter 14).

     o.move(1)        let var receiver := o in receiver.methods.move(receiver, 1) end  */
#include "translate/classes.h"

#include "front/members.h"

enum {
  MOST_INHERITED = 64, /* Fields, or classes with an environment, above a class.  */
  /* Entries in all the tables: the first, and the second for each class and function.  A program
     with more chooses its methods by tags.  */
  TABLE_ENTRIES = 2000,
  TABLE_ENTRIES_EACH = 16,
};

const struct type *object_type(const struct desugarer *d, const struct class *class) {
  return plan_of(d, class)->record;
}

static bool has_environment(const struct desugarer *d, const struct class *class) {
  return environment_type(d, methods_group(&d->captures, class)) != NULL;
}

/* The hierarchy.  */

static void find_preorder(struct desugarer *d) {
  struct classes *classes = d->classes;
  VEC_EACH(class, d->written->classes) {
    struct class_plan *plan = plan_of(d, class);
    plan->class = class;
    if (class->type.parent != NULL) {
      plan->parent = plan_of(d, class->type.parent->class);
      PUSH(plan->parent->children, plan);
    }
  }
  VEC(struct class_plan *) stack = {0};
  PUSH(stack, classes->plans);
  while (stack.count > 0) {
    struct class_plan *plan = VEC_POP(stack);
    PUSH(classes->preorder, plan);
    for (int i = plan->children.count - 1; i >= 0; i--)
      PUSH(stack, plan->children.at[i]);
  }
}

/* The descendants of a class have adjacent tags.  */
static void give_tags(struct desugarer *d) {
  int next = 0;
  VEC_EACH(plan, d->classes->preorder) {
    plan->first_tag = next;
    plan->end_tag = next += d->captures.is_made[plan->class->id] ? 1 : 0;
  }
  for (int i = d->classes->preorder.count - 1; i >= 0; i--) {
    struct class_plan *plan = d->classes->preorder.at[i];
    if (plan->children.count > 0)
      plan->end_tag = VEC_LAST(plan->children)->end_tag;
  }
}

static void name_class(struct desugarer *d, struct class_plan *plan) {
  const struct class *class = plan->class;
  const struct class_plan *parent = plan->parent != NULL ? plan->parent : &(struct class_plan){0};
  plan->field_count = parent->field_count + (has_environment(d, class) ? 1 : 0);
  plan->method_count = parent->method_count;
  VEC_EACH(member, class->dec->members) {
    plan->field_count += member->role == ROLE_ATTRIBUTE ? 1 : 0;
    plan->method_count += member->role == ROLE_METHOD && member->overrides == member ? 1 : 0;
  }
  plan->last_to_add = plan->field_count > parent->field_count ? plan : parent->last_to_add;
  bool is_far = plan->field_count > MOST_INHERITED ||
                (class->type.depth > MOST_INHERITED &&
                 environment_type(d, constructor_group(&d->captures, class)) != NULL);
  plan->is_remote = parent->is_remote || (is_far && plan->children.count > 0);
  plan->record = parent->is_remote
                     ? parent->record
                     : make_record_type(d, class->type.name, class->type.declared_at, NULL);
}

void name_classes(struct desugarer *d) {
  int count = d->written->classes.count, functions = d->written->functions.count;
  struct classes *classes = d->classes = NEW(d->arena, struct classes);
  if (count == 0)
    return;
  classes->plans = NEW_ARRAY(d->arena, struct class_plan, count);
  classes->indexes = NEW_ARRAY(d->arena, int, functions);
  classes->families = NEW_ARRAY(d->arena, struct family, functions);
  find_preorder(d);
  give_tags(d);
  int64_t entries = 0;
  VEC_EACH(plan, classes->preorder) {
    name_class(d, plan);
    entries += plan->method_count;
  }
  d->options.by_tags |= entries > TABLE_ENTRIES + (int64_t)TABLE_ENTRIES_EACH * (count + functions);
}

/* Fields.  */

static void add_parts(struct desugarer *d, struct type *record) {
  struct type **parts = &d->classes->parts_type;
  if (*parts == NULL) {
    *parts = make_record_type(d, make_name(d, "Object.parts"), (struct span){0}, NULL);
    (*parts)->kind = TYPE_ARRAY;
    (*parts)->element = d->classes->plans->record;
  }
  add_field(d, record, make_name(d, "parts"), *parts);
}

/* Only a call of a method finds that an object is of a class below the one that it seemed.  */
static void add_fields(struct desugarer *d, struct class_plan *plan) {
  const struct class *class = plan->class;
  const struct class_plan *parent = plan->parent;
  plan->part_count = parent->part_count;
  if (!parent->is_remote) {
    inherit_fields(d, plan->record, parent->record);
    plan->record->is_narrowed = parent->method_count > 0;
    if (plan->is_remote)
      add_parts(d, plan->record);
  }
  if (plan->field_count == parent->field_count)
    return;
  plan->own = plan->record;
  if (plan->is_remote) {
    plan->own = make_record_type(d, make_name(d, "%s.part", class->type.name->text),
                                 class->type.declared_at, NULL);
    plan->own->is_narrowed = true;
    plan->part_count++;
  }
  VEC_EACH(member, class->dec->members)
    if (member->role == ROLE_ATTRIBUTE)
      d->classes->indexes[member->id] =
          add_field(d, plan->own, member->member, desugar_type(d, member->result));
  const struct type *environment = environment_type(d, methods_group(&d->captures, class));
  if (environment != NULL)
    add_field(d, plan->own, environment->name, environment);
}

static struct exp *field_of(struct desugarer *d, const struct class_plan *plan, struct exp *object,
                            bool is_sure, int index) {
  struct exp *field = make_field(d, object, plan->record, index);
  field->field.is_sure = is_sure;
  return field;
}

struct exp *part_of(struct desugarer *d, const struct class_plan *plan, struct exp *object,
                    bool is_sure) {
  struct exp *part = make_exp(d, EXP_SUBSCRIPT, plan->own);
  part->subscript.array = field_of(d, plan, object, is_sure, plan->record->fields.count - 1);
  part->subscript.index = make_int(d, plan->part_count - 1);
  return part;
}

/* Field INDEX of those that the class of PLAN has added to OBJECT.  */
static struct exp *own_field(struct desugarer *d, const struct class_plan *plan, struct exp *object,
                             bool is_sure, int index) {
  return plan->is_remote ? make_field(d, part_of(d, plan, object, is_sure), plan->own, index)
                         : field_of(d, plan, object, is_sure, index);
}

struct exp *environment_of_object(struct desugarer *d, const struct class *class,
                                  struct exp *self) {
  const struct class_plan *plan = plan_of(d, class);
  return own_field(d, plan, self, true, plan->own->fields.count - 1);
}

static bool is_self(const struct exp *e) {
  return e->kind == EXP_VARIABLE && e->var.variable == e->var.variable->owner->self;
}

struct exp *desugar_attribute(struct desugarer *d, const struct exp *e) {
  const struct function *attribute = e->field.attribute;
  return own_field(d, plan_of(d, attribute->class), desugar_exp(d, e->field.record),
                   is_self(e->field.record), d->classes->indexes[attribute->id]);
}

/* Tables of methods: a record for each class, made as the program starts.  */

static void add_table(struct desugarer *d, struct class_plan *plan) {
  const struct class *class = plan->class;
  struct type *type = plan->table_type =
      make_record_type(d, make_name(d, "%s.methods", class->type.name->text),
                       class->type.declared_at, plan->parent ? plan->parent->table_type : NULL);
  VEC_EACH(member, class->dec->members)
    if (member->role == ROLE_METHOD && member->overrides == member)
      d->classes->indexes[member->id] = add_field(d, type, member->member, type_basic(TYPE_INT));
  if (!d->captures.is_made[class->id])
    return;
  d->span = d->point = class->type.declared_at;
  d->function = d->made->main;
  exp_vec entries = {0};
  VEC_EACH(field, type->fields)
    PUSH(entries,
         make_code(d, d->functions[members_find(class->known, ROLE_METHOD, field.name)->id]));
  plan->table = make_temporary(d, &d->preamble, type->name->text, make_record(d, type, entries));
  plan->table->is_global = true;
}

/* Families of methods.  */

/* The tags from LOW on have METHOD, until a later call says otherwise.  */
static void take_over(struct desugarer *d, const struct function *method, int low) {
  choice_vec *choices = &d->classes->families[method->overrides->id].choices;
  int high = plan_of(d, method->overrides->class)->end_tag - 1;
  if (choices->count > 0 && VEC_LAST(*choices).low == low)
    choices->count--;
  if (choices->count > 0 && VEC_LAST(*choices).callee == d->functions[method->id]) {
    VEC_LAST(*choices).high = high;
  } else if (low <= high) {
    if (choices->count > 0)
      VEC_LAST(*choices).high = low - 1;
    PUSH(*choices, (struct choice){low, high, d->functions[method->id]});
  }
}

/* After the last descendant of a class, what it has overridden holds again.  */
static void leave_class(struct desugarer *d, const struct class_plan *plan) {
  VEC_EACH(member, plan->class->dec->members)
    if (member->role == ROLE_METHOD && member->overrides != member)
      take_over(d, members_find(plan->parent->class->known, ROLE_METHOD, member->member),
                plan->end_tag);
}

static void find_families(struct desugarer *d) {
  const struct class_plan *last = NULL;
  VEC_EACH(plan, d->classes->preorder) {
    for (; last != plan->parent; last = last->parent)
      leave_class(d, last);
    VEC_EACH(member, plan->class->dec->members)
      if (member->role == ROLE_METHOD)
        take_over(d, member, plan->first_tag);
    last = plan;
  }
  for (; last != NULL; last = last->parent)
    leave_class(d, last);
}

void define_classes(struct desugarer *d) {
  VEC_EACH(plan, d->classes->preorder) {
    if (!d->options.by_tags)
      add_table(d, plan);
    if (plan->parent != NULL)
      add_fields(d, plan);
    else if (d->options.by_tags)
      add_field(d, plan->record, make_name(d, "class"), type_basic(TYPE_INT));
    else
      add_field(d, plan->record, make_name(d, "methods"), plan->table_type);
  }
  if (d->options.by_tags)
    find_families(d);
}

/* Calls.  */

/* The index of the first of CHOICES that reaches TAG.  */
static int choice_at(choice_vec choices, int tag) {
  int low = 0;
  for (int high = choices.count; low < high;) {
    int middle = low + (high - low) / 2;
    if (choices.at[middle].high < tag)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static choice_vec choices_at(struct desugarer *d, const struct extension *call, choice_vec all) {
  const struct origins *origins = &d->origins[call->number];
  const struct class_plan *plan = plan_of(d, call->subject->type->class);
  choice_vec choices = {0};
  for (int i = 0; i < origins->count && !origins->is_any; i++) {
    int tag = d->classes->plans[origins->at[i]].first_tag;
    PUSH(choices, (struct choice){tag, tag, all.at[choice_at(all, tag)].callee});
  }
  if (origins->is_any && plan->first_tag < plan->end_tag) {
    int first = choice_at(all, plan->first_tag);
    choices = (choice_vec){all.at + first, choice_at(all, plan->end_tag - 1) - first + 1, 0};
  } else if (choices.count == 0) { /* The receiver can only be nil.  */
    PUSH(choices, (struct choice){0, 0, d->functions[call->function->id]});
  }
  return choices;
}

struct exp *desugar_method_call(struct desugarer *d, const struct exp *e) {
  const struct extension *call = e->extension;
  const struct function *oldest = call->function->overrides;
  const struct type *result = desugar_type(d, e->type);
  dec_vec decs = {0};
  struct variable *receiver = make_temporary(d, &decs, "receiver", desugar_exp(d, call->subject));
  struct exp *head = make_field(d, make_use(d, receiver), d->classes->plans->record, 0);
  head->field.is_sure = is_self(call->subject);
  if (d->options.by_tags && !head->field.is_sure) /* Only for its check.  */
    make_temporary(d, &decs, "class", head);
  exp_vec arguments = {0};
  PUSH(arguments, make_use(d, receiver));
  desugar_list(d, &arguments, call->arguments);
  if (!d->options.by_tags) {
    struct exp *code =
        make_field(d, head, plan_of(d, oldest->class)->table_type, d->classes->indexes[oldest->id]);
    return make_let(d, decs, call_address(d, code, arguments, result));
  }
  struct family *family = &d->classes->families[oldest->id];
  struct dispatch dispatch = {
      family, choices_at(d, call, family->choices), oldest->name.symbol->text, result, arguments,
      0};
  return make_let(d, decs, dispatch_by_tag(d, dispatch));
}
