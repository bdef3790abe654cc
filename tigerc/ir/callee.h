/* callee.h - what a CALL calls, and the one query for what such a call may do.  */
#ifndef TIGERC_IR_CALLEE_H
#define TIGERC_IR_CALLEE_H

#include "ir/memory.h"
#include "support/library.h"

/* As far as the caller can tell.  Any call may also fail, or never return.  */
struct call_effects {
  bool collects;   /* Objects may move.  */
  bool calls_back; /* It may enter functions of the program that the call graph does not show.  */
  bool impure;     /* It may change something, or give another result for the same arguments.  */
  struct class_set writes, touches; /* TOUCHES has what it reads or writes.  */
};

struct callee {
  int id; /* Dense within the unit: the library's routines, and then the procs.  */
  const char *name;
  enum value_kind result;
  struct proc *proc;                     /* Null unless it is a function of the program.  */
  const struct library_routine *routine; /* Null unless it is one of the library.  */
  const struct kernel *kernel;           /* Null unless it is a loop's; then it has no ID.  */
  bool is_indirect;                      /* It is the code whose address is the first argument.  */
  struct call_effects *proved;           /* Null until something is.  */
};

/* A call does the worst until something has proved less.  */
const struct call_effects *call_effects(const struct callee *callee);

/* The same, for an analysis to lessen.  */
struct call_effects *callee_prove(struct arena *arena, struct callee *callee);

/* The routine ID, with what the library's table promises of it.  */
struct callee callee_in_library(struct arena *arena, enum library_id id);

static inline bool callee_is(const struct callee *callee, enum library_id id) {
  return callee->routine == &library[id];
}

#endif
