/* index.c - the tree gives the declarations, fields and members, and semant the other uses.  */
#include "lsp/index.h"

/* Entities.  */

struct name entity_name(struct entity entity) {
  switch (entity.kind) {
  case ENTITY_VARIABLE:
  case ENTITY_PARAMETER:
  case ENTITY_COUNTER:
  case ENTITY_SELF: break;
  case ENTITY_FUNCTION:
    if (entity.function->member != NULL)
      return (struct name){entity.function->member, .span = entity.function->name.span};
    return entity.function->name;
  case ENTITY_TYPE: return entity.type->name;
  case ENTITY_FIELD: return (struct name){entity.field->name, .span = entity.field->declared_at};
  }
  return entity.variable->name;
}

struct span entity_origin(struct entity entity) {
  if (entity.kind == ENTITY_FUNCTION && entity.function->overrides != NULL)
    return entity.function->overrides->name.span;
  return entity_name(entity).span;
}

/* Semant numbers the parameters of a function in a row.  */
static bool is_parameter(const struct variable *variable) {
  const struct function *owner = variable->owner;
  int index = owner->parameters.count > 0 ? variable->id - owner->parameters.at[0]->id : -1;
  return index >= 0 && index < owner->parameters.count;
}

struct entity entity_of_binding(const struct binding *binding) {
  switch (binding->meaning) {
  case MEANS_TYPE: return (struct entity){ENTITY_TYPE, .type = binding->type};
  case MEANS_FUNCTION: return (struct entity){ENTITY_FUNCTION, .function = binding->function};
  case MEANS_VARIABLE: break;
  }
  const struct variable *variable = binding->variable;
  return (struct entity){binding->is_counter                 ? ENTITY_COUNTER
                         : variable == variable->owner->self ? ENTITY_SELF
                         : is_parameter(variable)            ? ENTITY_PARAMETER
                                                             : ENTITY_VARIABLE,
                         .variable = variable};
}

/* The walk.  */

struct indexer {
  struct arena *arena;
  struct index index;
  int parent;
};

static void walk(void *data, struct exp *exp);

/* A name that the text lacks has an empty span.  */
static void occur(struct indexer *indexer, struct span span, struct entity entity,
                  bool is_declaration) {
  if (span.begin < span.end)
    VEC_PUSH(indexer->arena, indexer->index.occurrences,
             (struct occurrence){span, entity, is_declaration});
}

static void declare(struct indexer *indexer, struct entity entity) {
  occur(indexer, entity_name(entity).span, entity, true);
}

/* Makes ENTITY the parent of what follows, and gives the parent before.  */
static int outline(struct indexer *indexer, struct entity entity, int end) {
  struct span span = entity_name(entity).span;
  int outer = indexer->parent;
  declare(indexer, entity);
  if (span.begin < span.end) {
    indexer->parent = indexer->index.declarations.count;
    VEC_PUSH(indexer->arena, indexer->index.declarations,
             (struct declaration){entity, end > span.end ? end : span.end, outer});
  }
  return outer;
}

static void walk_function(struct indexer *indexer, const struct function *function) {
  int outer =
      outline(indexer, (struct entity){ENTITY_FUNCTION, .function = function}, function->span.end);
  VEC_EACH(parameter, function->parameters)
    declare(indexer, (struct entity){ENTITY_PARAMETER, .variable = parameter});
  if (function->body != NULL)
    walk(indexer, function->body);
  indexer->parent = outer;
}

static void walk_type(struct indexer *indexer, const struct type_dec *dec) {
  int end = dec->fields.count > 0    ? VEC_LAST(dec->fields).type_name.span.end
            : dec->members.count > 0 ? VEC_LAST(dec->members)->span.end
                                     : dec->other.span.end;
  int outer = outline(indexer, (struct entity){ENTITY_TYPE, .type = dec}, end);
  VEC_EACH(field, dec->fields) {
    struct entity entity = {ENTITY_FIELD, .field = &dec->type->fields.at[field_index]};
    indexer->parent = outline(indexer, entity, field.type_name.span.end);
  }
  VEC_EACH(member, dec->members)
    walk_function(indexer, member);
  indexer->parent = outer;
}

static void walk_dec(struct indexer *indexer, const struct dec *dec) {
  switch (dec->kind) {
  case DEC_VARIABLE: {
    struct entity entity = {ENTITY_VARIABLE, .variable = dec->var.variable};
    int outer = outline(indexer, entity, dec->var.initial->span.end);
    walk(indexer, dec->var.initial);
    indexer->parent = outer;
    break;
  }
  case DEC_TYPES:
    VEC_EACH(type, dec->types)
      walk_type(indexer, type);
    break;
  case DEC_FUNCTIONS:
    VEC_EACH(function, dec->functions)
      walk_function(indexer, function);
    break;
  case DEC_IMPORT: VEC_PUSH(indexer->arena, indexer->index.imports, dec->import); break;
  }
}

static void use_field(struct indexer *indexer, const struct type *record, const struct name *name) {
  const struct field *field = record->kind == TYPE_RECORD && name->symbol != NULL
                                  ? type_find_field(record, name->symbol)
                                  : NULL;
  if (field != NULL)
    occur(indexer, name->span, (struct entity){ENTITY_FIELD, .field = field}, false);
}

static void use_member(struct indexer *indexer, const struct function *member, struct span span) {
  if (member != NULL)
    occur(indexer, span, (struct entity){ENTITY_FUNCTION, .function = member}, false);
}

static void walk(void *data, struct exp *exp) {
  struct indexer *indexer = data;
  VEC_PUSH(indexer->arena, indexer->index.exps, exp);
  if (exp->kind == EXP_LET) {
    for (int i = 0; i < exp->let.decs.count; i++)
      walk_dec(indexer, &exp->let.decs.at[i]);
    walk(indexer, exp->let.body);
    return;
  }
  if (exp->kind == EXP_FOR) {
    declare(indexer, (struct entity){ENTITY_COUNTER, .variable = exp->for_loop.variable});
  } else if (exp->kind == EXP_FIELD) {
    use_field(indexer, exp->field.record->type, &exp->field.name);
    use_member(indexer, exp->field.attribute, exp->field.name.span);
  } else if (exp->kind == EXP_RECORD) {
    for (int i = 0; i < exp->record.fields.count; i++)
      use_field(indexer, exp->type, &exp->record.fields.at[i].name);
  } else if (exp_is_extension(exp, EXTENSION_METHOD)) {
    use_member(indexer, exp->extension->function, exp->extension->name.span);
  }
  exp_each_child(exp, walk, indexer);
}

struct index index_program(struct arena *arena, const struct program *program) {
  struct indexer indexer = {arena, .parent = -1};
  walk(&indexer, program->main->body);
  for (int i = 0; i < program->uses->list.count; i++) {
    const struct use *use = &program->uses->list.at[i];
    occur(&indexer, use->span, entity_of_binding(&use->binding), false);
  }
  return indexer.index;
}
