/* lowering.h - what the things of a checked program become in the IR: a proc for each function, a
   layout for each type, and a placement for each variable (Appel, chapters 6 and 7).  */
#ifndef TIGERC_TRANSLATE_LOWERING_H
#define TIGERC_TRANSLATE_LOWERING_H

#include "front/absyn.h"
#include "ir/tree.h"
#include "ir/unit.h"

struct lowering_options {
  const struct nesting *nesting; /* How nested functions reach the variables around them.  */
  bool all_in_frame;             /* For the debugger: variables that do not escape, too.  */
  bool find_constants;           /* For the optimiser: see constants.c.  */
  bool exit_value;               /* A main program of type int returns its value, and not 0.  */
  const struct profile *profile; /* May be null.  */
};

enum place {
  PLACE_TEMP,     /* No other function looks for it: the book's InReg.  */
  PLACE_FRAME,    /* The book's InFrame.  */
  PLACE_STATIC,   /* See statics.c.  */
  PLACE_CONSTANT, /* Its value is known, so it needs no place.  */
};

/* An integer, nil or a string literal.  */
struct constant {
  int64_t integer;
  const struct symbol *string;
};

struct placement {
  enum place place;
  struct access *access;    /* In a frame, or static.  */
  struct constant constant; /* In no place.  */
  int temp;                 /* From its declaration on.  A parameter arrives in one in any case.  */
  const struct exp *length; /* If it always holds an array of this size: a literal or a variable. */
};

struct lowering {
  struct lowering_options options;
  const struct program *program;
  struct unit *unit;
  struct placement *placements; /* By the id of the variable.  */
  bool *lasts_to_return;        /* The same: a `var' whose scope ends only with its function.  */
  const struct callee **primitives; /* By id; null unless it is in C, and called.  */
  const struct callee *indirect[2]; /* By the kind of its result; null in plain Tiger.  */
  void *nesting_state;              /* Belongs to the method of nesting.  */
};

/* A unit whose procs have frames but no bodies.  It lives in ARENA.  */
struct lowering *lowering_new(struct arena *arena, const struct program *program,
                              struct lowering_options options);

static inline enum value_kind value_kind_of(const struct type *type) {
  return type_is_pointer(type) ? VALUE_POINTER : VALUE_INT;
}

static inline struct proc *proc_of(const struct lowering *l, const struct function *function) {
  return l->unit->all_procs.at[function->id];
}

static inline const struct function *function_of(const struct lowering *l,
                                                 const struct proc *proc) {
  return l->program->functions.at[proc->id];
}

static inline const struct layout *layout_of(const struct lowering *l, const struct type *type) {
  return l->unit->layouts.at[type->id];
}

static inline struct placement *placement_of(const struct lowering *l,
                                             const struct variable *variable) {
  return &l->placements[variable->id];
}

#endif
