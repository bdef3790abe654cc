/* summary.h - what a call of each declared function may do, as far as the warnings care.  */
#ifndef TIGERC_FRONT_SUMMARY_H
#define TIGERC_FRONT_SUMMARY_H

#include "front/absyn.h"

struct summary {
  int_vec callees; /* The ids of the declared functions that its own body calls.  */
  int_vec assigns; /* The ids of the variables of outer functions that its own body assigns.  */
  bool may_exit;   /* It calls `exit', itself or through others.  */
};

/* By function id.  PROGRAM has passed semant without errors.  */
const struct summary *summarise_functions(struct arena *arena, const struct program *program);

/* Whether EXP is a call that may end the program by `exit', as any of an unknown function may.  */
bool call_may_exit(const struct summary *summaries, const struct exp *exp);

#endif
