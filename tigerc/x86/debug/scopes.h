/* scopes.h - the program's lexical scopes, and the code that lies in each.
   Code finds its scope by its place in the source, so no pass needs to know of scopes.  */
#ifndef TIGERC_X86_DEBUG_SCOPES_H
#define TIGERC_X86_DEBUG_SCOPES_H

#include "front/absyn.h"

/* From one of the labels that debug.c numbers up to another.  */
struct code_range {
  int begin, end;
};

#define DEBUG_LABEL ".Ldebug%d"

/* A function, or the reach of one variable: each `var' opens a scope, since it may hide another in
   the same `let', and holds no value until its declaration has run.  */
struct debug_scope {
  struct debug_scope *parent;
  int depth;
  const struct function *function;
  const struct variable *variable; /* Null for the function itself.  */
  const struct exp *initial;       /* Null unless VARIABLE is a `var'.  */
  VEC(struct code_range) ranges;   /* Empty if it has no code.  */
  int body;                        /* Of a function: the label at which its prologue is over.  */
  bool runs_once;                  /* In each call of FUNCTION: no loop or branch is around it.  */
};

struct scoped_position {
  struct position at;
  struct debug_scope *scope;
};

struct debug_scopes {
  struct arena *arena;
  VEC(struct debug_scope *) all;         /* In the order of the text.  */
  struct debug_scope **of_function;      /* By id.  */
  VEC(struct scoped_position) positions; /* Sorted.  */
};

struct debug_scopes debug_scopes_find(struct arena *arena, const struct program *program);

/* Null if no code can come from AT.  */
struct debug_scope *debug_scope_at(const struct debug_scopes *scopes, struct position at);

/* The code leaves FROM and enters TO at LABEL.  Both lie in one function.  */
void debug_scopes_cross(struct debug_scopes *scopes, struct debug_scope *from,
                        struct debug_scope *to, int label);

#endif
