/* scopes.h - the program's lexical scopes, and the code that lies in each.
   Code finds its scope by its place in the source, so no pass needs to know of scopes.  */
#ifndef TIGERC_X86_DEBUG_SCOPES_H
#define TIGERC_X86_DEBUG_SCOPES_H

#include "front/absyn.h"
#include "ir/inlining.h"

/* From one of the labels that debug.c numbers up to another.  */
struct code_range {
  int begin, end;
};

#define DEBUG_LABEL ".Ldebug%d"

typedef VEC(struct debug_scope *) scope_vec;

/* A function, an inlined copy of one, or the reach of one variable: each `var' opens a scope, since
   it may hide another in the same `let', and holds no value until its declaration has run.  */
struct debug_scope {
  struct debug_scope *parent;
  int number, depth; /* The first is its index in ALL.  */
  const struct function *function;
  const struct variable *variable; /* Null for the function itself.  */
  const struct exp *initial;       /* Null unless VARIABLE is a `var'.  */
  VEC(struct code_range) ranges;   /* Empty if it has no code.  */
  bool runs_once;                  /* In each call of FUNCTION: no loop or branch is around it.  */
  scope_vec copies;                /* Of the functions that were inlined right here.  */

  /* Of a function.  */
  int body;         /* The label at which its prologue is over.  */
  scope_vec locals; /* The scopes of its variables.  */
  bool is_copied;

  /* Of an inlined copy, which has no scopes inside it but other copies.  */
  int inlining;
  struct position call;
};

struct scoped_position {
  struct position at;
  const struct function *function;
  struct debug_scope *scope;
};

struct debug_scopes {
  struct arena *arena;
  scope_vec all;                         /* In the order of the text, and without the copies.  */
  scope_vec of_inlining;                 /* By id; null if no code has come from it.  */
  struct debug_scope **of_function;      /* By id.  */
  VEC(struct scoped_position) positions; /* Sorted.  */
};

struct debug_scopes debug_scopes_find(struct arena *arena, const struct program *program);

/* The scope of code from AT that follows code in the scope LAST, in one compiled function.  */
struct debug_scope *debug_scope_at(struct debug_scopes *scopes, inlining_vec inlinings,
                                   struct debug_scope *last, struct position at);

/* The code leaves FROM and enters TO at LABEL.  Both lie in one function.  */
void debug_scopes_cross(struct debug_scopes *scopes, struct debug_scope *from,
                        struct debug_scope *to, int label);

#endif
