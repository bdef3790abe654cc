/* types.h - Tiger's types (Appel, chapter 5).
   An alias is no type of its own, so two types are the same if they are the same pointer.  */
#ifndef TIGERC_FRONT_TYPES_H
#define TIGERC_FRONT_TYPES_H

#include <stdbool.h>

#include "support/source.h"
#include "support/symbol.h"
#include "support/vec.h"

/* Only dialects have the last two.  */
enum type_kind {
  TYPE_ERROR,
  TYPE_VOID,
  TYPE_INT,
  TYPE_STRING,
  TYPE_NIL,
  TYPE_RECORD,
  TYPE_ARRAY,
  TYPE_CLASS,
  TYPE_FUNCTION,
};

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

  /* For the dialects.  A function has its parameters in FIELDS, and its result in ELEMENT.  */
  struct class *class;
  const struct type *parent; /* Of a class; or of a record that starts with the same fields.  */
  const struct type *leap;   /* ancestry.c */
  int depth;
  bool is_narrowed; /* A test that the types do not show finds that a record is of this kind.  */
};

/* The one type of KIND, which comes before TYPE_RECORD.  It has no NAME.  */
const struct type *type_basic(enum type_kind kind);

/* The name of TYPE, for people.  */
const char *type_text(const struct type *type);

/* Whether a value of type FOUND may stand where one of type WANTED is needed.  The error type fits
   both ways, so that one mistake is reported once.  */
bool type_fits(const struct type *found, const struct type *wanted);

static inline bool type_is_same(const struct type *a, const struct type *b) {
  return type_fits(a, b) && type_fits(b, a);
}

/* Makes RECORD, which has all its fields, ready for type_find_field.  */
void type_sort_fields(struct arena *arena, struct type *record);

/* Null if RECORD has no field called NAME.  */
const struct field *type_find_field(const struct type *record, const struct symbol *name);

/* Whether a value of TYPE is the address of an object, or nil.  */
static inline bool type_is_pointer(const struct type *type) {
  return type->kind >= TYPE_STRING;
}

/* ancestry.c, for classes.  Each descends from itself.  */
void type_extend(struct type *class, const struct type *parent);
bool type_descends(const struct type *class, const struct type *ancestor);
const struct type *type_nearest_ancestor(const struct type *a, const struct type *b);

#endif
