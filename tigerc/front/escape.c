/* escape.c - a variable escapes if a function other than its owner names it.  */
#include "front/escape.h"

/* FUNCTION is the one whose own body EXP is in.  */
static void find_escapes(void *function, struct exp *exp) {
  if (exp->kind == EXP_VARIABLE) {
    exp->var.variable->escapes |= exp->var.variable->owner != function;
  } else if (exp->kind == EXP_LET) {
    for (int i = 0; i < exp->let.decs.count; i++)
      if (exp->let.decs.at[i].kind == DEC_VARIABLE)
        find_escapes(function, exp->let.decs.at[i].var.initial);
    find_escapes(function, exp->let.body);
  } else {
    exp_each_child(exp, find_escapes, function);
  }
}

void escape_analyse(struct program *program) {
  VEC_EACH(function, program->functions)
    find_escapes(function, function->body);
}
