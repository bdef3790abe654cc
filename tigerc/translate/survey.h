/* survey.h - finds what a profile counts in a program, and says which counts it lacks.  */
#ifndef TIGERC_TRANSLATE_SURVEY_H
#define TIGERC_TRANSLATE_SURVEY_H

#include "front/absyn.h"
#include "ir/profile.h"
#include "support/diagnostic.h"

/* A profile of zeros for the checked PROGRAM, whose expressions learn their rows in it.  */
struct profile *survey_branches(struct arena *arena, struct program *program);

/* Warns of each function for which the file PATH had no counts.  */
void survey_warn(struct diagnostics *diag, const struct program *program,
                 const struct profile *profile, const char *path);

/* Whether E compares its two operands.  */
static inline bool is_comparison(const struct exp *e) {
  return e->kind == EXP_OP && e->op.oper >= OPER_EQ && e->op.oper <= OPER_GE;
}

#endif
