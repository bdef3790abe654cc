/* unit.h - a whole program in the IR: its procs, and the memory that they use.  */
#ifndef TIGERC_IR_UNIT_H
#define TIGERC_IR_UNIT_H

#include "ir/callgraph.h"
#include "ir/inlining.h"
#include "support/symbol.h"

/* The C function tc_NAME.  A call passes its own place in the source first.  */
struct primitive {
  const char *name;
  const struct callee *callee;
  enum c_type { C_INT, C_TEXT, C_INTS } result;
  VEC(enum c_type) parameters;
};

struct unit {
  struct arena *arena;
  const struct source *source;
  const struct profile *profile; /* Null unless one is to be made or used.  */
  struct symbol_table tables;    /* Literals that the optimiser makes; ids follow the source's.  */

  proc_vec all_procs; /* By id: the main program first, and a parent before its children.  */
  proc_vec procs;     /* Those to compile, in that order.  */
  struct callee routines[LIBRARY_COUNT];
  VEC(const struct callee *) kernels;
  int foreign_count; /* Of the other callees, whose ids come last.  */
  VEC(struct primitive) primitives;
  struct callgraph calls;
  inlining_vec inlinings;

  VEC(struct access *) accesses; /* By id.  */
  VEC(struct layout *) layouts;  /* By id.  */
  const struct access *length, *byte;
  struct {
    const struct access *header, *room, *length, *byte;
  } open; /* Of a string that may be growing: see opt/append.c.  */
  int static_count, static_pointers;
};

/* A unit with no procs.  */
struct unit *unit_new(struct arena *arena, const struct source *source, int symbol_count);

/* These give what they add its id.  */
struct access *unit_add_access(struct unit *unit, struct access access);
/* The caller fills in the COUNT members.  */
struct layout *unit_add_layout(struct unit *unit, const char *name, struct position at, int count);
struct proc *unit_add_proc(struct unit *unit, struct proc proc, enum value_kind result);

/* Gives ACCESS, a variable of OWNER, the next static word.  The pointers must come first.  */
void unit_add_static(struct unit *unit, struct proc *owner, struct access *access);

static inline struct proc *unit_main(const struct unit *unit) {
  return unit->all_procs.at[0];
}

static inline int unit_callee_count(const struct unit *unit) {
  return LIBRARY_COUNT + unit->all_procs.count + unit->foreign_count;
}

#endif
