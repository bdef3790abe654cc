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
};

struct type {
  enum type_kind kind;
  int id; /* Of a record or an array: its index in the program's TYPES.  */
  const struct symbol *name;
  struct span declared_at;
  VEC(struct field) fields;   /* Of a record.  */
  const struct type *element; /* Of an array.  */
};

/* Whether a value of TYPE is the address of an object, or nil.  */
static inline bool type_is_pointer(const struct type *type) {
  return type->kind >= TYPE_STRING;
}

#endif
