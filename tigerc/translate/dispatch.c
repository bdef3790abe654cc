/* dispatch.c - calls of a method or a closure, whose code is not known until the program runs.

   The book's way is a call through an address.  For the optimiser, each object or closure has a
   small number, its tag, in place of that, and the call chooses among all the functions that it
   could mean (Reynolds's defunctionalisation).

     f(x)        if f.code = 0 then double(x) else add(x, f)

   Every call is then direct, so the call graph is complete, effects are proved as for any other
   program, and the choices can be inlined.  A long choice is made in one function for all calls,
   where it becomes a jump through a table.  */
#include <stdlib.h>

#include "translate/desugarer.h"

enum {
  MOST_CHOICES_IN_LINE = 4,
  LONGEST_CHAIN = 256, /* Of tests in a row: every walk recurses on it.  */
};

struct exp *call_address(struct desugarer *d, struct exp *address, exp_vec arguments,
                         const struct type *result) {
  struct function *any = NEW(d->arena, struct function);
  *any = (struct function){
      {.symbol = make_name(d, "(address)")}, .result = result, .role = ROLE_INDIRECT};
  exp_vec all = {0};
  PUSH(all, address);
  VEC_EACH(argument, arguments)
    PUSH(all, argument);
  return make_call(d, any, all);
}

/* A function that has no environment takes no closure.  */
static struct exp *call_choice(struct desugarer *d, const struct function *callee,
                               exp_vec arguments) {
  exp_vec own = {0};
  for (int i = 0; i < callee->parameters.count; i++)
    PUSH(own, arena_copy(d->arena, arguments.at[i], sizeof(struct exp)));
  return make_call(d, callee, own);
}

/* The arguments of CALL are variables.  */
static struct exp *choose(struct desugarer *d, const struct dispatch *call,
                          const struct choice *choices, int count) {
  if (count == 1)
    return call_choice(d, choices->callee, call->arguments);
  struct exp *subject = make_use(d, call->arguments.at[call->subject]->var.variable);
  struct exp *tag = make_field(d, subject, subject->type, 0);
  bool is_link = choices->low == choices->high && count <= LONGEST_CHAIN;
  int first = is_link ? 1 : count / 2;
  struct exp *e = make_exp(d, EXP_IF, call->result);
  e->branch.test = make_comparison(d, is_link ? OPER_EQ : OPER_LE, tag, choices[first - 1].high);
  e->branch.then = choose(d, call, choices, first);
  e->branch.otherwise = choose(d, call, choices + first, count - first);
  return e;
}

static const struct function *dispatcher_for(struct desugarer *d, struct dispatch call) {
  struct family *family = call.family;
  if (family->dispatcher != NULL)
    return family->dispatcher;
  struct function *dispatcher = family->dispatcher =
      make_function(d, make_name(d, "%s.dispatch", call.name), d->point, call.result);
  dispatcher->is_hidden = true;
  exp_vec given = call.arguments;
  call.arguments = (exp_vec){0};
  VEC_EACH(argument, given) {
    struct name name = {make_name(d, "argument%d", argument_index + 1), .span = d->point};
    const struct type *type =
        (argument->type->kind == TYPE_NIL ? given.at[call.subject] : argument)->type;
    PUSH(call.arguments, make_use(d, add_parameter(d, dispatcher, name, type)));
  }
  /* With no choice there is no subject either, so any body of the right type will do.  */
  dispatcher->body = family->choices.count == 0
                         ? call_choice(d, dispatcher, call.arguments)
                         : choose(d, &call, family->choices.at, family->choices.count);
  return dispatcher;
}

static int compare_choices(const void *a, const void *b) {
  return ((const struct choice *)a)->low - ((const struct choice *)b)->low;
}

/* No subject has a tag that lies between two choices, so neighbours with one callee can join.  */
static choice_vec fewest_choices(struct desugarer *d, choice_vec choices) {
  if (choices.count < 2 || choices.count > MOST_ORIGINS)
    return choices;
  size_t count = (size_t)choices.count;
  choices.at = arena_copy(d->arena, choices.at, count * sizeof *choices.at);
  qsort(choices.at, count, sizeof *choices.at, compare_choices);
  choice_vec joined = {0};
  VEC_EACH(choice, choices) {
    if (joined.count > 0 && VEC_LAST(joined).callee == choice.callee)
      VEC_LAST(joined).high = choice.high;
    else
      PUSH(joined, choice);
  }
  return joined;
}

struct exp *dispatch_by_tag(struct desugarer *d, struct dispatch call) {
  choice_vec choices = fewest_choices(d, call.choices);
  if (choices.count == 0 || choices.count > MOST_CHOICES_IN_LINE)
    return make_call(d, dispatcher_for(d, call), call.arguments);
  dec_vec decs = {0};
  for (int i = 0; i < call.arguments.count; i++)
    if (i != call.subject)
      call.arguments.at[i] =
          make_use(d, make_temporary(d, &decs, "argument", call.arguments.at[i]));
  return make_let(d, decs, choose(d, &call, choices.at, choices.count));
}
