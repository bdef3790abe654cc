/* memory.h - what a MEM touches, and how objects are laid out.  */
#ifndef TIGERC_IR_MEMORY_H
#define TIGERC_IR_MEMORY_H

#include <stdint.h>

#include "ir/temp.h"
#include "runtime/abi.h"
#include "support/source.h"

enum access_kind {
  ACCESS_FIELD,    /* One field of one record type.  */
  ACCESS_ELEMENT,  /* The elements of one array type.  */
  ACCESS_LENGTH,   /* Of any array or string.  Never changes.  */
  ACCESS_BYTE,     /* Of any string.  Never changes; a store adds one, and may spoil the next 7. */
  ACCESS_VARIABLE, /* One variable in a frame or among the statics; or the static links.  */
  ACCESS_ANYTHING, /* Any word: all that is known of a MEM in a tree file.  */
};

/* Two different accesses never overlap; but see opt/append.c.  A class has its parent's.  */
struct access {
  enum access_kind kind;
  enum value_kind value;
  int id;     /* Dense within the unit.  */
  int class;  /* Accesses share one until the optimiser tells them apart.  */
  int index;  /* Of a static, among those of its proc.  */
  int offset; /* From the base; for a static variable, from the first static.  */
  const char *name;
  struct position at; /* Of a variable's declaration.  */
  bool holds_record;  /* Of a field.  Any other pointer there is never nil.  */
  bool is_narrowed;   /* A record that is known to exist may still lack this field.  */
  bool holds_codes;   /* In place of strings: see opt/chars.c.  */
  bool diverted;      /* The optimiser has put a temporary in its place somewhere.  */
};

typedef VEC(const struct access *) access_vec;

static inline bool access_is_immutable(const struct access *access) {
  return access->kind == ACCESS_LENGTH || access->kind == ACCESS_BYTE;
}

/* One type of object.  A record has a member for each field, and an array one for its elements.  */
struct layout {
  int id; /* Dense within the unit.  */
  const char *name;
  struct position at;
  int count;
  const struct access **members;
  int inherited; /* How many of the first are those of another layout too.  */
};

/* The number of the field ACCESS, from 0.  */
static inline int access_field(const struct access *access) {
  return (access->offset - TIGER_FIELDS_OFFSET) / TIGER_WORD;
}

static inline bool layout_has(const struct layout *layout, const struct access *field) {
  return access_field(field) < layout->count && layout->members[access_field(field)] == field;
}

/* Sets of accesses must take constant time, so they are sets of a fixed number of classes.  */
enum { CLASS_COUNT = 512 };

struct class_set {
  uint64_t words[CLASS_COUNT / 64];
};

static inline void classes_add(struct class_set *set, const struct access *access) {
  set->words[access->class / 64] |= UINT64_C(1) << access->class % 64;
}

static inline bool classes_have(const struct class_set *set, const struct access *access) {
  return (set->words[access->class / 64] >> access->class % 64 & 1) != 0;
}

static inline void classes_unite(struct class_set *set, const struct class_set *more) {
  for (int i = 0; i < COUNT_OF(set->words); i++)
    set->words[i] |= more->words[i];
}

#endif
