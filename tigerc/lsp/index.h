/* index.h - the names and expressions of a checked tree, in lists, so that no request walks it.  */
#ifndef TIGERC_LSP_INDEX_H
#define TIGERC_LSP_INDEX_H

#include "front/editor.h"
#include "front/extensions.h"

/* What a name stands for.  */
struct entity {
  enum entity_kind {
    ENTITY_VARIABLE,
    ENTITY_PARAMETER,
    ENTITY_COUNTER,
    ENTITY_SELF,
    ENTITY_FUNCTION, /* Or a method, or an attribute.  */
    ENTITY_TYPE,
    ENTITY_FIELD,
  } kind;
  union {
    const struct variable *variable;
    const struct function *function;
    const struct type_dec *type;
    const struct field *field;
  };
};

/* The symbol is bare, even for a member.  The span is nowhere for what is predefined.  */
struct name entity_name(struct entity entity);
/* Where its name is first declared: a method and all that override it have one name.  */
struct span entity_origin(struct entity entity);
struct entity entity_of_binding(const struct binding *binding);

struct occurrence {
  struct span span;
  struct entity entity;
  bool is_declaration;
};

/* One that the outline of a file shows.  */
struct declaration {
  struct entity entity;
  int end;    /* Of its last name or expression.  */
  int parent; /* An earlier one, or -1.  */
};

/* The same text with other names gives lists in the same order.  */
struct index {
  VEC(struct occurrence) occurrences;
  VEC(struct declaration) declarations;
  VEC(const struct exp *) exps; /* Each before those inside it.  */
  VEC(const struct import *) imports;
};

/* The stack must suit the height of PROGRAM.  */
struct index index_program(struct arena *arena, const struct program *program);

#endif
