/* scope.h - code to declare and to reach variables, wherever they are placed (Appel, chapter 7).
   Each function makes code for the proc of its builder.  */
#ifndef TIGERC_TRANSLATE_SCOPE_H
#define TIGERC_TRANSLATE_SCOPE_H

#include "translate/nesting.h"

/* Gives the proc its parameters.  Comes before its body is translated.  */
void scope_enter(struct lowering *l, struct tree_builder *b);

/* The whole of a function around BODY, which leaves any result in RESULT: the book's
   procEntryExit1.  Needs to know which functions are recursive.  */
struct tree_stm *scope_wrap(struct lowering *l, struct tree_builder *b, struct tree_stm *body,
                            struct tree_exp *result);

/* Brings VARIABLE into being with the value INITIAL.  */
struct tree_stm *scope_declare(struct lowering *l, struct tree_builder *b,
                               const struct variable *variable, struct tree_exp *initial);

/* What ends the scope of the variables of DECS.  The collector finds a pointer in memory whether or
   not it is live, so that must become nil.  */
stm_vec scope_release(struct lowering *l, struct tree_builder *b, dec_vec decs);

/* A TEMP or a MEM; or the value itself, for a constant.  */
struct tree_exp *scope_variable(struct lowering *l, struct tree_builder *b,
                                const struct variable *variable);

/* The length of ARRAY, which holds the value of SOURCE.  */
struct tree_exp *scope_length(struct lowering *l, struct tree_builder *b, struct tree_exp *array,
                              const struct exp *source);

/* The arguments that a call of CALLEE has before those of the source: a static link, say.  */
tree_exp_vec scope_arguments(struct lowering *l, struct tree_builder *b,
                             const struct function *callee);

#endif
