/* scope.h - how translated code reaches variables and calls functions: temporaries, frames and
   static links (Appel, chapters 6 and 7), or static variables for the optimiser.  */
#ifndef TIGERC_IR_SCOPE_H
#define TIGERC_IR_SCOPE_H

#include "ir/tree.h"

/* The functions below make code for the proc of their builder.  */
struct scope {
  struct unit *unit;
  struct binding *bindings; /* By variable id.  */
  struct callee *callees;   /* By function id.  */
};

struct scope scope_new(struct unit *unit);

/* Gives the proc its parameters.  Comes before its body is translated.  */
void scope_enter(struct scope *scope, struct tree_builder *b);

/* The whole of a function around BODY, which leaves any result in RESULT: the book's
   procEntryExit1.  Needs to know which functions are recursive.  */
struct tree_stm *scope_wrap(struct scope *scope, struct tree_builder *b, struct tree_stm *body,
                            struct tree_exp *result);

/* Brings VARIABLE into being with the value INITIAL, the translation of SOURCE if it has one.  */
struct tree_stm *scope_declare(struct scope *scope, struct tree_builder *b,
                               const struct variable *variable, struct tree_exp *initial,
                               const struct exp *source);

/* A TEMP or a MEM; or the value itself, for a constant that the optimiser's translation found.  */
struct tree_exp *scope_variable(struct scope *scope, struct tree_builder *b,
                                const struct variable *variable);

/* The length of ARRAY, which holds the value of SOURCE.  */
struct tree_exp *scope_length(struct scope *scope, struct tree_builder *b, struct tree_exp *array,
                              const struct exp *source);

/* The static link to pass to FUNCTION; null if it takes none.  */
struct tree_exp *scope_link(struct scope *scope, struct tree_builder *b,
                            const struct function *function);

#endif
