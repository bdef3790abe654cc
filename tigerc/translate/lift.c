/* lift.c - lambda lifting (Appel, chapter 6): no function looks into the frame of another.

   Each outer variable that a function uses, or that its callees need, is an argument of it.  One
   that is assigned goes by address.  Any other goes by value, and so does a `for' counter: only its
   owner steps it, and no call that was given a copy is under way then.

     function f(n: int) =                        function f(n) = (sum := 0; g(n, &sum))
       let var sum := 0                          function g(n, &sum) = h(n, &sum)
           function g() = h()                    function h(n, &sum) = *&sum := *&sum + n
           function h() = sum := sum + n
       in g() end

   A caller has all that it must pass, even if another name hides it: what a function can name was
   declared before the function, and so before any call of it.  An address is an integer to the
   collector, which finds the variable in its owner's frame.  */
#include "translate/scope.h"

#include "support/intset.h"

/* The method is quadratic: N functions in a chain may each hand on N variables.  */
enum { MOST_ADDED = 1000000 };

typedef VEC(const struct variable *) variable_vec;

struct lifting {
  variable_vec *added; /* By function: its added parameters, in the order of their ids.  */
  int *temps;          /* By variable: where the function being translated has received it. */
  struct access **pointed_at; /* By variable that goes by address: the word at that address.  */
};

static bool goes_by_address(const struct variable *variable) {
  return variable->assigned;
}

/* Who needs what.  */

struct uses {
  struct arena arena;
  const struct function *function; /* Whose own body is being read.  */
  int_vec *users;                  /* By variable: a function for each use from inside its owner. */
  int_vec *callers;                /* By function: a function for each call.  */
};

static void note_uses(void *data, struct exp *e) {
  struct uses *uses = data;
  if (e->kind == EXP_VARIABLE && e->var.variable->owner != uses->function &&
      !e->var.variable->is_global)
    VEC_PUSH(&uses->arena, uses->users[e->var.variable->id], uses->function->id);
  else if (e->kind == EXP_CALL && function_is_nested(e->call.function))
    VEC_PUSH(&uses->arena, uses->callers[e->call.function->id], uses->function->id);
  exp_each_operand(e, note_uses, uses);
}

/* Adds VARIABLE to its users, their callers, and so on up to its owner.  That is one search, with a
   step for each parameter and argument that it adds; gives their number.  */
static int lift_variable(struct lowering *l, const struct uses *uses, struct intset *needy,
                         const struct variable *variable) {
  struct lifting *lifting = l->nesting_state;
  int added = 0;
  needy->count = 0;
  VEC_EACH(user, uses->users[variable->id])
    intset_add(needy, user);
  VEC_EACH(function, *needy) {
    VEC_PUSH(l->unit->arena, lifting->added[function], variable);
    VEC_EACH(caller, uses->callers[function])
      if (caller != variable->owner->id)
        intset_add(needy, caller);
    added += 1 + uses->callers[function].count;
  }
  return added;
}

static void prepare(struct lowering *l) {
  const struct program *program = l->program;
  int functions = program->functions.count, variables = program->variables.count;
  struct lifting *lifting = l->nesting_state = NEW(l->unit->arena, struct lifting);
  lifting->added = NEW_ARRAY(l->unit->arena, variable_vec, functions);
  lifting->temps = NEW_ARRAY(l->unit->arena, int, variables);
  lifting->pointed_at = NEW_ARRAY(l->unit->arena, struct access *, variables);

  struct uses uses = {0};
  uses.users = NEW_ARRAY(&uses.arena, int_vec, variables);
  uses.callers = NEW_ARRAY(&uses.arena, int_vec, functions);
  VEC_EACH(function, program->functions) {
    uses.function = function;
    note_uses(&uses, function->body);
  }

  struct intset needy = intset_new(&uses.arena, functions);
  int added = 0;
  VEC_EACH(variable, program->variables) {
    added += lift_variable(l, &uses, &needy, variable);
    if (added > MOST_ADDED)
      fatal_error("lambda lifting would add more than %d parameters and arguments to '%s'; "
                  "use '-fnesting=link' or '-fnesting=display'",
                  MOST_ADDED, program->source->name);
    if (variable->escapes && goes_by_address(variable))
      lifting->pointed_at[variable->id] =
          unit_add_access(l->unit, (struct access){.kind = ACCESS_VARIABLE,
                                                   .value = value_kind_of(variable->type),
                                                   .name = variable->name.symbol->text});
  }
  arena_free(&uses.arena);
}

/* The code.  */

static void receive(struct lowering *l, struct tree_builder *b) {
  struct lifting *lifting = l->nesting_state;
  temp_table *temps = &b->proc->temps;
  VEC_EACH(variable, lifting->added[b->proc->id]) {
    const char *name = variable->name.symbol->text;
    int temp = goes_by_address(variable)
                   ? temp_new(b->arena, temps, VALUE_INT, arena_printf(b->arena, "&%s", name))
                   : temp_new(b->arena, temps, value_kind_of(variable->type), name);
    lifting->temps[variable->id] = temp;
    VEC_PUSH(b->arena, b->proc->parameters, temp);
  }
}

static struct tree_exp *argument_for(struct lowering *l, struct tree_builder *b,
                                     const struct variable *variable) {
  const struct lifting *lifting = l->nesting_state;
  if (variable->owner != function_of(l, b->proc))
    return tree_temp(b, lifting->temps[variable->id]);
  if (!goes_by_address(variable))
    return scope_variable(l, b, variable);
  struct tree_exp *offset = tree_const(b, placement_of(l, variable)->access->offset);
  return tree_binop(b, BINOP_PLUS, tree_fp(b), offset);
}

static void pass(struct lowering *l, struct tree_builder *b, const struct function *callee,
                 tree_exp_vec *arguments) {
  const struct lifting *lifting = l->nesting_state;
  VEC_EACH(variable, lifting->added[callee->id])
    VEC_PUSH(b->arena, *arguments, argument_for(l, b, variable));
}

static struct tree_exp *reach(struct lowering *l, struct tree_builder *b,
                              const struct variable *variable) {
  const struct lifting *lifting = l->nesting_state;
  struct tree_exp *received = tree_temp(b, lifting->temps[variable->id]);
  return goes_by_address(variable) ? tree_mem(b, lifting->pointed_at[variable->id], received, NULL)
                                   : received;
}

const struct nesting nesting_by_lifting = {.place = PLACE_FRAME,
                                           .copies_unassigned = true,
                                           .prepare = prepare,
                                           .receive = receive,
                                           .pass = pass,
                                           .reach = reach};
