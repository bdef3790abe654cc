/* warn_loops.c - finds the `while' loops that cannot end once they have begun: the condition
   depends on variables alone, the body changes none of them, and nothing leaves the loop.  */
#include "front/warn.h"

/* A search of the functions that a loop calls gives up, and says nothing, after the first number
   of steps and the loop's share of the second.  */
enum { STEPS_FOR_EACH_LOOP = 200, STEPS_TO_SHARE = 10000000 };

/* A loop that only a function which it calls could still end.  */
struct suspect {
  const struct exp *test;
  int_vec variables;        /* The ids of those that TEST reads.  */
  int first_call, end_call; /* Its body's part of the finder's CALLS.  */
};

struct finder {
  struct arena *arena;
  const struct summary *summaries;
  int_vec calls;    /* The ids of the declared functions called so far.  */
  int loops;        /* How many `while' bodies have begun.  */
  int *assigned_in; /* By variable: LOOPS at its last assignment.  */
  int exits;        /* How many calls so far may exit.  */
  bool breaks;      /* The innermost loop has a `break'.  */
  VEC(struct suspect) suspects;
};

struct condition {
  struct arena *arena;
  int_vec variables;
  bool reads_more; /* Its value may change though VARIABLES do not.  */
};

static void read_condition(void *data, struct exp *exp) {
  struct condition *condition = data;
  const struct library_routine *routine =
      exp->kind == EXP_CALL ? exp->call.function->routine : NULL;
  if (exp->kind == EXP_VARIABLE)
    VEC_PUSH(condition->arena, condition->variables, exp->var.variable->id);
  else if (exp->kind == EXP_OP || exp->kind == EXP_NEGATE || exp->kind == EXP_IF ||
           (routine != NULL && (routine->flags & LIBRARY_PURE)))
    exp_each_operand(exp, read_condition, condition);
  else if (exp->kind != EXP_INT && exp->kind != EXP_STRING && exp->kind != EXP_NIL)
    condition->reads_more = true;
}

static void walk(void *data, struct exp *exp);

/* Returns whether BODY has a `break' for its own loop.  */
static bool walk_body(struct finder *finder, struct exp *body) {
  bool outer = finder->breaks;
  finder->breaks = false;
  walk(finder, body);
  bool breaks = finder->breaks;
  finder->breaks = outer;
  return breaks;
}

static void walk_while(struct finder *finder, const struct exp *exp) {
  struct exp *test = exp->while_loop.test;
  walk(finder, test);
  int loop = ++finder->loops, exits = finder->exits, first_call = finder->calls.count;
  if (walk_body(finder, exp->while_loop.body) || finder->exits > exits)
    return;
  struct condition condition = {.arena = finder->arena};
  read_condition(&condition, test);
  /* `while 1' is meant not to end.  */
  if (condition.reads_more || condition.variables.count == 0)
    return;
  VEC_EACH(variable, condition.variables)
    if (finder->assigned_in[variable] >= loop)
      return;
  VEC_PUSH(finder->arena, finder->suspects,
           (struct suspect){test, condition.variables, first_call, finder->calls.count});
}

static void walk(void *data, struct exp *exp) {
  struct finder *finder = data;
  if (exp->kind == EXP_WHILE) {
    walk_while(finder, exp);
  } else if (exp->kind == EXP_FOR) {
    walk(finder, exp->for_loop.low);
    walk(finder, exp->for_loop.high);
    walk_body(finder, exp->for_loop.body);
  } else {
    exp_each_operand(exp, walk, finder);
  }

  if (exp->kind == EXP_BREAK) {
    finder->breaks = true;
  } else if (exp->kind == EXP_ASSIGN && exp->assign.target->kind == EXP_VARIABLE) {
    finder->assigned_in[exp->assign.target->var.variable->id] = finder->loops;
  } else if (call_may_exit(finder->summaries, exp)) {
    finder->exits++;
  } else if (exp->kind == EXP_CALL && exp->call.function->body != NULL) {
    VEC_PUSH(finder->arena, finder->calls, exp->call.function->id);
  }
}

/* Through the calls.  */

struct search {
  const struct finder *finder;
  bool *shared;                   /* By variable: a function other than its owner assigns it.  */
  const struct suspect **read_by; /* By variable: the last suspect to read it.  */
  const struct suspect **met_by;  /* By function: the last suspect to call it.  */
  int_vec queue;                  /* The functions that this suspect calls.  */
  int steps_left;
};

static void meet(struct search *search, const struct suspect *suspect, const int_vec *callees,
                 int first, int end) {
  for (int i = first; i < end && --search->steps_left >= 0; i++)
    if (search->met_by[callees->at[i]] != suspect) {
      search->met_by[callees->at[i]] = suspect;
      VEC_PUSH(search->finder->arena, search->queue, callees->at[i]);
    }
}

static bool callee_may_end(struct search *search, const struct suspect *suspect) {
  const struct finder *finder = search->finder;
  bool any_shared = false;
  VEC_EACH(variable, suspect->variables) {
    search->read_by[variable] = suspect;
    any_shared |= search->shared[variable];
  }
  if (!any_shared)
    return false;
  search->queue.count = 0;
  search->steps_left = STEPS_FOR_EACH_LOOP + STEPS_TO_SHARE / finder->suspects.count;
  meet(search, suspect, &finder->calls, suspect->first_call, suspect->end_call);
  VEC_EACH(function, search->queue) {
    const struct summary *summary = &finder->summaries[function];
    VEC_EACH(variable, summary->assigns)
      if (search->read_by[variable] == suspect || --search->steps_left < 0)
        return true;
    meet(search, suspect, &summary->callees, 0, summary->callees.count);
  }
  return search->steps_left < 0;
}

static void report(struct diagnostics *diag, const struct program *program,
                   const struct suspect *suspect) {
  int first = suspect->variables.at[0];
  bool several = false;
  VEC_EACH(variable, suspect->variables)
    several |= variable != first;
  diag_warning(diag, "infinite-loop", suspect->test->span,
               "once begun, this loop never ends: nothing in it changes '%s'%s",
               program->variables.at[first]->name.symbol->text,
               several ? " or any other variable of its condition" : "");
}

void warn_loops(struct diagnostics *diag, const struct program *program,
                const struct summary *summaries) {
  struct arena arena = {0};
  int variables = program->variables.count;
  struct finder finder = {&arena, summaries, .assigned_in = NEW_ARRAY(&arena, int, variables)};
  struct search search = {&finder, .shared = NEW_ARRAY(&arena, bool, variables),
                          .read_by = NEW_ARRAY(&arena, const struct suspect *, variables),
                          .met_by =
                              NEW_ARRAY(&arena, const struct suspect *, program->functions.count)};
  VEC_EACH(function, program->functions) {
    walk(&finder, function->body);
    VEC_EACH(variable, summaries[function->id].assigns)
      search.shared[variable] = true;
  }
  for (int i = 0; i < finder.suspects.count; i++)
    if (!callee_may_end(&search, &finder.suspects.at[i]))
      report(diag, program, &finder.suspects.at[i]);
  arena_free(&arena);
}
