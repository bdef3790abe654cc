/* summary.c - notes each function's calls and assignments, then spreads `exit' to the callers.  */
#include "front/summary.h"

#include "front/extensions.h"

struct survey {
  struct arena *arena;
  const struct function *function;
  struct summary *summaries;
  int_vec *callers; /* By function id.  */
};

bool call_may_exit(const struct summary *summaries, const struct exp *exp) {
  if (exp->kind != EXP_CALL)
    return exp->kind == EXP_EXTENSION && exp->extension->kind != EXTENSION_FUNCTION;
  const struct function *callee = exp->call.function;
  return callee->routine != NULL ? (callee->routine->flags & LIBRARY_NO_RETURN) != 0
                                 : callee->body == NULL || summaries[callee->id].may_exit;
}

static void survey_exp(void *data, struct exp *exp) {
  struct survey *survey = data;
  struct summary *own = &survey->summaries[survey->function->id];
  own->may_exit |= call_may_exit(survey->summaries, exp);
  if (exp->kind == EXP_CALL) {
    const struct function *callee = exp->call.function;
    if (callee->body != NULL) {
      VEC_PUSH(survey->arena, own->callees, callee->id);
      VEC_PUSH(survey->arena, survey->callers[callee->id], survey->function->id);
    }
  } else if (exp->kind == EXP_ASSIGN && exp->assign.target->kind == EXP_VARIABLE) {
    const struct variable *variable = exp->assign.target->var.variable;
    if (variable->owner != survey->function)
      VEC_PUSH(survey->arena, own->assigns, variable->id);
  }
  exp_each_operand(exp, survey_exp, survey);
}

const struct summary *summarise_functions(struct arena *arena, const struct program *program) {
  struct summary *summaries = NEW_ARRAY(arena, struct summary, program->functions.count);
  int_vec *callers = NEW_ARRAY(arena, int_vec, program->functions.count);
  int_vec exiting = {0};
  VEC_EACH(function, program->functions) {
    survey_exp(&(struct survey){arena, function, summaries, callers}, function->body);
    if (summaries[function->id].may_exit)
      VEC_PUSH(arena, exiting, function->id);
  }
  VEC_EACH(callee, exiting)
    VEC_EACH(caller, callers[callee])
      if (!summaries[caller].may_exit) {
        summaries[caller].may_exit = true;
        VEC_PUSH(arena, exiting, caller);
      }
  return summaries;
}
