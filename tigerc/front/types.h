/* types.h - Tiger's types (Appel, chapter 5).
   An alias is no type of its own, so two types are the same if they are the same pointer.  */
#ifndef TIGERC_FRONT_TYPES_H
#define TIGERC_FRONT_TYPES_H

#include <stdbool.h>

#include "support/source.h"
#include "support/symbol.h"
#include "support/vec.h"

enum type_kind { TYPE_ERROR, TYPE_VOID, TYPE_INT, TYPE_STRING, TYPE_NIL, TYPE_RECORD, TYPE_ARRAY };

struct field {
  const struct symbol *name;
  struct span declared_at;
  const struct type *type;
  const struct symbol *alias; /* What the declaration calls TYPE.  */
};

struct type {
  enum type_kind kind;
  int id; /* Of a record or an array: its index in the program's TYPES.  */
  const struct symbol *name;
  struct span declared_at;
  VEC(struct field) fields;    /* Of a record.  */
  const struct field **sorted; /* FIELDS, in an order for searching.  */
  const struct type *element;  /* Of an array.  */
  const struct symbol *element_alias;
};

/* The one type of KIND, which is neither TYPE_RECORD nor TYPE_ARRAY.  It has no NAME.  */
const struct type *type_basic(enum type_kind kind);

/* The name of TYPE, for people.  */
const char *type_text(const struct type *type);

/* Whether a value of type FOUND may stand where one of type WANTED is needed.  The error type fits
   both ways, so that one mistake is reported once.  */
bool type_fits(const struct type *found, const struct type *wanted);

/* Makes RECORD, which has all its fields, ready for type_find_field.  */
void type_sort_fields(struct arena *arena, struct type *record);

/* Null if RECORD has no field called NAME.  */
const struct field *type_find_field(const struct type *record, const struct symbol *name);

/* Whether a value of TYPE is the address of an object, or nil.  */
static inline bool type_is_pointer(const struct type *type) {
  return type->kind == TYPE_STRING || type->kind == TYPE_NIL || type->kind == TYPE_RECORD ||
         type->kind == TYPE_ARRAY;
}

#endif
