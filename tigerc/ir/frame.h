/* frame.h - functions, their frames, and the places in memory that they use (Appel, chapter 6).

   A frame's address is that of its return address.  Below that come the static link, the variables
   that hold pointers, and the other variables; the back end adds the rest.  */
#ifndef TIGERC_IR_FRAME_H
#define TIGERC_IR_FRAME_H

#include "front/absyn.h"
#include "ir/temp.h"

enum access_kind {
  ACCESS_FIELD,    /* One field of one record type.  */
  ACCESS_ELEMENT,  /* The elements of one array type.  */
  ACCESS_LENGTH,   /* Of any array or string.  Never changes.  */
  ACCESS_BYTE,     /* Of any string.  Never changes.  */
  ACCESS_VARIABLE, /* One variable that escapes, or the static links.  */
};

/* What a MEM touches.  Tiger has no casts, so two different accesses never overlap.  */
struct access {
  enum access_kind kind;
  enum value_kind value;
  int id;     /* Dense within the unit.  */
  int offset; /* From the base; for a static variable, from the first static.  */
  const char *name;
  const struct variable *variable; /* Null for a static link.  */
};

typedef VEC(struct tree_stm *) stm_vec;
typedef VEC(struct proc *) proc_vec;

/* A basic block.  Its label is not among its statements.  */
struct block {
  int label;
  stm_vec stms;
  bool rare;         /* The optimiser expects it to run seldom.  */
  bool cold;         /* It only leads to `exit'.  This and the rest are set by trace scheduling.  */
  bool starts_trace; /* The block before it does not fall into it.  */
  bool jump_dropped; /* It falls into the next block where it used to jump.  */
};

typedef VEC(struct block *) block_vec;

/* One function on its way to assembly: the book's procedure fragment.  */
struct proc {
  const struct function *source;
  const char *symbol; /* Its name in the assembly.  */
  int_vec parameters; /* Temporaries; any static link first.  */
  bool has_result;
  temp_table temps;
  int label_count;

  VEC(const struct access *) variables; /* Those of its own that are in memory.  */
  int frame_bytes;   /* What they and the link take below the frame's address.  */
  int pointer_count; /* Of the variables in its frame.  */

  proc_vec callees;
  bool allocates;   /* By itself or through the library.  */
  bool may_collect; /* This and the next two are set by callgraph_analyse.  */
  bool recursive;
  int component; /* Equal for functions that call each other; a callee's is never greater.  */

  struct tree_stm *body; /* After translation.  */
  stm_vec stms;          /* After canon.  */
  block_vec blocks;      /* From then on, the entry first.  */
};

/* The whole program.  */
struct unit {
  struct arena *arena;
  const struct program *program;
  proc_vec procs;     /* Those to compile, in that order.  */
  proc_vec bottom_up; /* Callees before callers, but for recursion.  */
  struct proc *main;
  const struct callee *routines; /* By library_id.  */

  int access_count;
  const struct access *length, *byte, *link;
  const struct access **members; /* By type id: an array's elements, or a record's first field.  */
  const struct access **variables; /* By variable id; null if it is in a temporary.  */

  bool statics;                      /* Variables that escape are static; there are no links.  */
  int static_count, static_pointers; /* The pointers come first.  */
  bool *diverted; /* By variable id: a register stands in for its static somewhere.  For -g.  */
  int deepest_loop;
};

enum placement {
  PLACE_ESCAPES_IN_FRAME, /* As in the book.  */
  PLACE_ALL_IN_FRAME,     /* For the debugger.  */
  PLACE_ESCAPES_STATIC,   /* For the optimiser; see scope.c.  */
};

/* A unit with a bodiless proc for each function of PROGRAM, and a place for each variable.  */
struct unit *unit_new(struct arena *arena, const struct program *program, enum placement placement);

static inline enum value_kind value_kind_of(enum type_kind type) {
  return type >= TYPE_STRING ? VALUE_POINTER : VALUE_INT;
}

static inline bool access_is_immutable(const struct access *access) {
  return access->kind == ACCESS_LENGTH || access->kind == ACCESS_BYTE;
}

#endif
