/* types.c - Tiger's types.  */
#include "front/types.h"

#include <stdlib.h>

const struct type *type_basic(enum type_kind kind) {
  static const struct type basic[] = {
      [TYPE_ERROR] = {.kind = TYPE_ERROR}, [TYPE_VOID] = {.kind = TYPE_VOID},
      [TYPE_INT] = {.kind = TYPE_INT},     [TYPE_STRING] = {.kind = TYPE_STRING},
      [TYPE_NIL] = {.kind = TYPE_NIL},
  };
  return &basic[kind];
}

const char *type_text(const struct type *type) {
  switch (type->kind) {
  case TYPE_ERROR: return "error";
  case TYPE_VOID: return "no value";
  case TYPE_INT: return "int";
  case TYPE_STRING: return "string";
  case TYPE_NIL: return "nil";
  case TYPE_RECORD:
  case TYPE_ARRAY:
  case TYPE_CLASS:
  case TYPE_FUNCTION: return type->name->text;
  }
  internal_error("type_text: unknown kind %d", (int)type->kind);
}

bool type_fits(const struct type *found, const struct type *wanted) {
  if (wanted->kind == TYPE_CLASS && found->kind != TYPE_ERROR)
    return found->kind == TYPE_NIL || (found->kind == TYPE_CLASS && type_descends(found, wanted));
  return found == wanted || found->kind == TYPE_ERROR || wanted->kind == TYPE_ERROR ||
         (found->kind == TYPE_NIL && wanted->kind == TYPE_RECORD);
}

static int compare_names(const void *left, const void *right) {
  const struct field *const *a = left, *const *b = right;
  return (*a)->name->id - (*b)->name->id;
}

void type_sort_fields(struct arena *arena, struct type *record) {
  record->sorted = NEW_ARRAY(arena, const struct field *, record->fields.count);
  for (int i = 0; i < record->fields.count; i++)
    record->sorted[i] = &record->fields.at[i];
  qsort(record->sorted, (size_t)record->fields.count, sizeof(const struct field *), compare_names);
}

const struct field *type_find_field(const struct type *record, const struct symbol *name) {
  const struct field *key = &(struct field){.name = name};
  const struct field **found = bsearch(&key, record->sorted, (size_t)record->fields.count,
                                       sizeof(const struct field *), compare_names);
  return found == NULL ? NULL : *found;
}
