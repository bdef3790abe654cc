/* describe.c - a type is called what the program calls it there, and `?' if it is not known.  */
#include "lsp/describe.h"

#include <string.h>

static const char *written(const struct symbol *symbol) {
  return symbol->length > 0 ? symbol->text : "?";
}

/* ALIAS may be null.  */
static const char *called(const struct type *type, const struct symbol *alias) {
  if (alias != NULL)
    return written(alias);
  return type->kind == TYPE_ERROR ? "?" : type->kind == TYPE_VOID ? "()" : type_text(type);
}

static const char *typed(struct arena *arena, const struct symbol *name, const struct type *type,
                         const struct symbol *alias) {
  return arena_printf(arena, "%s: %s", written(name), called(type, alias));
}

struct heading heading_of_function(struct arena *arena, const struct function *function) {
  bool is_primitive = function->body == NULL && function->name.span.at.line != 0;
  const char *keyword = function->role == ROLE_METHOD ? "method"
                        : is_primitive                ? "primitive"
                                                      : "function";
  struct heading heading = {arena_printf(arena, "%s %s(", keyword, function->name.symbol->text),
                            .after = ")"};
  VEC_EACH(parameter, function->parameters)
    VEC_PUSH(arena, heading.items,
             typed(arena, parameter->name.symbol, parameter->type, parameter->alias));
  if (function->result->kind != TYPE_VOID)
    heading.after =
        arena_printf(arena, "): %s", called(function->result, function->result_name.symbol));
  return heading;
}

struct heading heading_of_type(struct arena *arena, const struct type *type) {
  bool is_record = type->kind == TYPE_RECORD;
  struct heading heading = {
      is_record ? arena_printf(arena, "%s {", type_text(type)) : "(",
      .after = is_record ? "}" : arena_printf(arena, ") -> %s", called(type->element, NULL))};
  VEC_EACH(field, type->fields)
    VEC_PUSH(arena, heading.items,
             is_record ? typed(arena, field.name, field.type, field.alias)
                       : called(field.type, NULL));
  return heading;
}

const char *heading_text(struct arena *arena, struct heading heading) {
  size_t length = strlen(heading.before) + strlen(heading.after);
  VEC_EACH(item, heading.items)
    length += strlen(item) + strlen(ITEM_SEPARATOR);
  char *text = arena_alloc(arena, length + 1), *end = stpcpy(text, heading.before);
  VEC_EACH(item, heading.items)
    end = stpcpy(stpcpy(end, item_index > 0 ? ITEM_SEPARATOR : ""), item);
  stpcpy(end, heading.after);
  return text;
}

static const char *describe_type_dec(struct arena *arena, const struct type_dec *dec) {
  const char *name = dec->name.symbol->text;
  const char *other = dec->other.symbol != NULL ? written(dec->other.symbol) : NULL;
  if (dec->type->kind == TYPE_CLASS && dec->type->class->dec == dec)
    return other != NULL ? arena_printf(arena, "class %s extends %s", name, other)
                         : arena_printf(arena, "class %s", name);
  if (dec->kind == TYPE_DEC_RECORD) {
    struct heading heading = heading_of_type(arena, dec->type);
    heading.before = arena_printf(arena, "type %s = {", name);
    return heading_text(arena, heading);
  }
  if (other == NULL)
    return arena_printf(arena, "type %s", name);
  return arena_printf(arena, "type %s = %s%s", name, dec->kind == TYPE_DEC_ARRAY ? "array of " : "",
                      other);
}

static const char *describe_function(struct arena *arena, const struct function *function) {
  if (function->role != ROLE_ATTRIBUTE)
    return heading_text(arena, heading_of_function(arena, function));
  return arena_printf(
      arena, "var %s",
      typed(arena, function->name.symbol, function->result, function->result_name.symbol));
}

static const char *describe_variable(struct arena *arena, const char *prefix,
                                     const struct variable *variable) {
  return arena_printf(arena, "%s%s", prefix,
                      typed(arena, variable->name.symbol, variable->type, variable->alias));
}

const char *describe(struct arena *arena, struct entity entity) {
  switch (entity.kind) {
  case ENTITY_VARIABLE: return describe_variable(arena, "var ", entity.variable);
  case ENTITY_PARAMETER: return describe_variable(arena, "(parameter) ", entity.variable);
  case ENTITY_COUNTER: return describe_variable(arena, "for ", entity.variable);
  case ENTITY_SELF: return describe_variable(arena, "", entity.variable);
  case ENTITY_FUNCTION: return describe_function(arena, entity.function);
  case ENTITY_TYPE: return describe_type_dec(arena, entity.type);
  case ENTITY_FIELD: break;
  }
  return arena_printf(arena, "(field) %s",
                      typed(arena, entity.field->name, entity.field->type, entity.field->alias));
}

struct kinds kinds_of(struct entity entity) {
  static const struct kinds variable = {13, 6}, function = {12, 3}, method = {6, 2}, field = {8, 5},
                            class = {5, 7}, record = {23, 22}, array = {18, 22}, alias = {26, 25};
  switch (entity.kind) {
  case ENTITY_VARIABLE:
  case ENTITY_PARAMETER:
  case ENTITY_COUNTER:
  case ENTITY_SELF: break;
  case ENTITY_FUNCTION:
    return entity.function->role == ROLE_METHOD      ? method
           : entity.function->role == ROLE_ATTRIBUTE ? field
                                                     : function;
  case ENTITY_TYPE:
    return entity.type->type->kind == TYPE_CLASS    ? class
           : entity.type->type->kind == TYPE_RECORD ? record
           : entity.type->type->kind == TYPE_ARRAY  ? array
                                                    : alias;
  case ENTITY_FIELD: return field;
  }
  return variable;
}
