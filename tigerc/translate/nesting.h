/* nesting.h - a method for nested functions to reach the variables around them (Appel, chapter 6).
   Each has a file of its own.  What takes a builder makes code for the builder's proc.  */
#ifndef TIGERC_TRANSLATE_NESTING_H
#define TIGERC_TRANSLATE_NESTING_H

#include "translate/lowering.h"

typedef VEC(struct tree_exp *) tree_exp_vec;

/* What a function does before its body, and after.  */
struct wrapping {
  stm_vec entry, exit;
};

/* Every method has REACH, and leaves null the other functions that it does not need.  */
struct nesting {
  enum place place;       /* Of a variable that escapes.  */
  bool copies_unassigned; /* But one that is never assigned is copied, and may be anywhere.  */

  /* Takes the words that it needs in each frame, before any variable has one.  */
  void (*prepare)(struct lowering *l);

  /* Adds the parameters that come before those of the source, and at a call the arguments.  */
  void (*receive)(struct lowering *l, struct tree_builder *b);
  void (*pass)(struct lowering *l, struct tree_builder *b, const struct function *callee,
               tree_exp_vec *arguments);

  /* VARIABLE, of a function around the builder's: a MEM, or a copy if it is never assigned.  */
  struct tree_exp *(*reach)(struct lowering *l, struct tree_builder *b,
                            const struct variable *variable);

  /* Comes once all calls are known.  */
  void (*wrap)(struct lowering *l, struct tree_builder *b, struct wrapping *wrapping);

  /* For the dump: what FUNCTION does for the method, beyond taking arguments.  */
  const char *(*describe)(const struct lowering *l, const struct function *function);
};

extern const struct nesting nesting_by_links;   /* links.c */
extern const struct nesting nesting_by_display; /* display.c */
extern const struct nesting nesting_by_lifting; /* lift.c */
extern const struct nesting nesting_by_statics; /* statics.c */

/* Where the frame of PROC keeps its static link; null if it does not, as with other methods.  */
const struct access *link_in_frame(const struct lowering *l, const struct proc *proc);

#endif
