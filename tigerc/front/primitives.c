/* primitives.c - checks a `primitive': a function of the library, or else one in C.  */
#include <string.h>

#include "front/checker.h"

static const struct library_routine *routine_like(const struct function *primitive) {
  for (const struct library_routine *routine = library; routine < library + LIBRARY_COUNT;
       routine++) {
    bool same = (routine->flags & LIBRARY_HIDDEN) == 0 &&
                strcmp(routine->name, primitive->name.symbol->text) == 0 &&
                primitive->result == type_in_library(routine->result);
    int count = 0;
    for (; same && routine->parameters[count].name != NULL; count++)
      same =
          count < primitive->parameters.count &&
          primitive->parameters.at[count]->type == type_in_library(routine->parameters[count].type);
    if (same && count == primitive->parameters.count)
      return routine;
  }
  return NULL;
}

static bool is_simple(const struct type *type) {
  return type->kind <= TYPE_STRING;
}

static void refuse(struct checker *checker, const struct type *type, const struct name *name,
                   const char *allowed) {
  diag_error(checker->diag, FAULT_TYPE, name->span, "a primitive in C %s, not %s", allowed,
             describe_type(checker, (struct named_type){type, name->symbol}));
  note_type(checker, type);
}

void check_primitive(struct checker *checker, struct function *primitive) {
  int scope = env_begin_scope(&checker->env);
  bind_parameters(checker, primitive);
  env_end_scope(&checker->env, scope);
  primitive->id = checker->program->primitives.count;
  VEC_PUSH(checker->arena, checker->program->primitives, primitive);
  primitive->routine = routine_like(primitive);
  if (primitive->routine != NULL)
    primitive->role = ROLE_LIBRARY;
  VEC_EACH(parameter, primitive->parameters) {
    const struct type *type = parameter->type;
    if (type->kind == TYPE_ARRAY ? type->element->kind > TYPE_INT : !is_simple(type))
      refuse(checker, type, &parameter->type_name, "takes integers, strings and arrays of 'int'");
  }
  if (!is_simple(primitive->result))
    refuse(checker, primitive->result, &primitive->result_name, "gives an integer or a string");
}
