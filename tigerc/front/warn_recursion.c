/* warn_recursion.c - finds the functions that call themselves on every path.
   Each path through a body is followed up to its first such call.  If none gets to the end, or to
   anything else that could stop the recursion, the function can never return.  */
#include "front/warn.h"

/* Where the paths through an expression get without a recursive call; a set of these.  */
enum {
  GOES_ON = 1 << 0, /* To its end.  */
  BREAKS = 1 << 1,  /* To the end of the enclosing loop.  */
  STOPS = 1 << 2,   /* To `exit', or round and round a loop.  */
};

struct paths {
  const struct summary *summaries;
  const struct function *function;
  const struct exp *call; /* The first recursive one that a path gets to.  */
  unsigned ends;          /* Of the paths so far.  */
};

static void follow(void *data, struct exp *exp);

/* The ends of the paths that enter EXP, which may be null.  */
static unsigned ends_of(struct paths *paths, struct exp *exp) {
  unsigned before = paths->ends;
  paths->ends = GOES_ON;
  if (exp != NULL)
    follow(paths, exp);
  unsigned ends = paths->ends;
  paths->ends = before;
  return ends;
}

/* The paths that were going on come to ENDS.  */
static void lead_to(struct paths *paths, unsigned ends) {
  paths->ends = (paths->ends & ~(unsigned)GOES_ON) | ends;
}

static void follow_choice(struct paths *paths, struct exp *test, struct exp *one,
                          struct exp *other) {
  follow(paths, test);
  if (paths->ends & GOES_ON) {
    unsigned ends = ends_of(paths, one);
    lead_to(paths, ends | ends_of(paths, other));
  }
}

static void follow_loop(struct paths *paths, struct exp *body, bool surely_runs) {
  if (paths->ends & GOES_ON) {
    unsigned ends = ends_of(paths, body);
    bool may_end = !surely_runs || (ends & (GOES_ON | BREAKS));
    lead_to(paths, (ends & STOPS) | (may_end ? GOES_ON : 0));
  }
}

static void follow_while(struct paths *paths, const struct exp *exp) {
  struct exp *test = exp->while_loop.test;
  follow(paths, test);
  if (test->kind != EXP_INT || test->integer == 0) {
    follow_loop(paths, exp->while_loop.body, false);
    return;
  }
  unsigned ends = ends_of(paths, exp->while_loop.body);
  lead_to(paths, (ends & BREAKS ? GOES_ON : 0) | (ends & (GOES_ON | STOPS) ? STOPS : 0));
}

static void follow_for(struct paths *paths, const struct exp *exp) {
  struct exp *low = exp->for_loop.low, *high = exp->for_loop.high;
  follow(paths, low);
  follow(paths, high);
  follow_loop(paths, exp->for_loop.body,
              low->kind == EXP_INT && high->kind == EXP_INT && low->integer <= high->integer);
}

static void follow_call(struct paths *paths, const struct exp *exp) {
  exp_each_operand(exp, follow, paths);
  if (!(paths->ends & GOES_ON))
    return;
  if (exp->kind == EXP_CALL && exp->call.function == paths->function) {
    lead_to(paths, 0);
    if (paths->call == NULL)
      paths->call = exp;
  } else if (call_may_exit(paths->summaries, exp)) {
    paths->ends |= STOPS;
  }
}

static void follow(void *data, struct exp *exp) {
  struct paths *paths = data;
  if (!(paths->ends & GOES_ON))
    return;
  if (exp->kind == EXP_CALL || exp->kind == EXP_EXTENSION)
    follow_call(paths, exp);
  else if (exp->kind == EXP_IF)
    follow_choice(paths, exp->branch.test, exp->branch.then, exp->branch.otherwise);
  else if (exp->kind == EXP_OP && (exp->op.oper == OPER_AND || exp->op.oper == OPER_OR))
    follow_choice(paths, exp->op.left, exp->op.right, NULL);
  else if (exp->kind == EXP_WHILE)
    follow_while(paths, exp);
  else if (exp->kind == EXP_FOR)
    follow_for(paths, exp);
  else if (exp->kind == EXP_BREAK)
    lead_to(paths, BREAKS);
  else
    exp_each_operand(exp, follow, paths);
}

void warn_recursion(struct diagnostics *diag, const struct program *program,
                    const struct summary *summaries) {
  VEC_EACH(function, program->functions) {
    struct paths paths = {.summaries = summaries, .function = function};
    if (ends_of(&paths, function->body) != 0)
      continue;
    diag_warning(diag, "infinite-recursion", function->name.span,
                 "function '%s' calls itself on every path, so it never returns",
                 function->name.symbol->text);
    diag_note(diag, paths.call->point, "it calls itself here");
  }
}
