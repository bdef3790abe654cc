/* growth.c - chooses where strings may be open, by how the program uses them:

     a place       if something does `place := concat(place, ...)';
     a parameter   if its function appends to it, and returns a concat;
     a result      if it is a concat, and such a parameter or a caller is appended to.

   A parameter that is only read may be lent an open string.  */
#include "opt/growth.h"

#include "opt/chains.h"

struct place {
  bool grows;
  bool closed; /* A function that the optimiser skips uses it, and would seal nothing.  */
};

struct habits {
  enum role parameters[ARGUMENT_REGISTERS]; /* Any others share.  */
  bool builds;                              /* It may return a concat.  */
  bool extended;                            /* That is, or starts with, what is appended to.  */
  bool gives_open;
  bool closed;     /* As a place may be.  */
  proc_vec relays; /* The functions that return its result as their own.  */
};

struct growth {
  struct arena *arena;
  bool concatenates;
  struct place *places;  /* By the id of the access.  */
  struct habits *habits; /* By the id of the function.  */
};

bool place_is_open(const struct growth *growth, const struct access *access) {
  return growth->places[access->id].grows && !growth->places[access->id].closed;
}

bool result_is_open(const struct growth *growth, const struct proc *proc) {
  return growth->habits[proc->id].gives_open;
}

enum role parameter_role(const struct growth *growth, const struct proc *proc, int index) {
  return index < ARGUMENT_REGISTERS ? growth->habits[proc->id].parameters[index] : ROLE_SHARES;
}

/* A routine keeps none of the strings that it is given, and seals one that it gives back.  */
static enum role role_in_call(const struct growth *growth, const struct value *call, int index) {
  const struct library_routine *routine = call->callee->routine;
  if (call->callee->proc != NULL)
    return parameter_role(growth, call->callee->proc, index);
  return is_concat(call) || (routine != NULL && routine->parameters[index].type == LIBRARY_STRING)
             ? ROLE_READS
             : ROLE_SHARES;
}

enum role role_of(const struct growth *growth, const struct proc *proc, const struct value *user,
                  int index) {
  if (user->op == SSA_CALL)
    return role_in_call(growth, user, index);
  if (user->op == SSA_STORE)
    return index == user->args.count - 1 && place_is_open(growth, user->access) ? ROLE_TAKES
                                                                                : ROLE_SHARES;
  if (user->op == SSA_RETURN)
    return result_is_open(growth, proc) ? ROLE_TAKES : ROLE_SHARES;
  bool compares = user->op == SSA_BRANCH || (user->op == SSA_SELECT && index < 2);
  return compares || (user->op == SSA_LOAD && access_is_immutable(user->access)) ? ROLE_READS
                                                                                 : ROLE_SHARES;
}

void gather_sources(struct arena *arena, value_vec *values, bool *marks) {
  value_vec work = *values;
  *values = (value_vec){0};
  VEC_EACH(value, work) {
    if (marks[value->id])
      continue;
    marks[value->id] = true;
    VEC_PUSH(arena, *values, value);
    for (int i = 0; value->op == SSA_PHI && i < value->args.count; i++)
      VEC_PUSH(arena, work, value->args.at[i]);
  }
}

/* Functions that keep their trees.  */

static void close_exp(struct growth *growth, const struct tree_exp *e) {
  if (e->kind == TREE_MEM)
    growth->places[e->access->id].closed = true;
  if (e->kind == TREE_CALL && e->callee->proc != NULL)
    growth->habits[e->callee->proc->id].closed = true;
  for (int i = 0; i < e->count; i++)
    close_exp(growth, e->operands[i]);
}

static void close_proc(struct growth *growth, const struct proc *proc) {
  growth->habits[proc->id].closed = true;
  VEC_EACH(block, proc->blocks)
    VEC_EACH(stm, block->stms)
      for (int i = 0; i < stm->count; i++)
        close_exp(growth, stm->operands[i]);
}

/* Functions in SSA form.  */

static bool is_proc_call(const struct value *value) {
  return value->op == SSA_CALL && value->callee->proc != NULL;
}

static void survey_results(struct growth *growth, struct arena *scratch, const struct ssa *ssa) {
  value_vec results = {0};
  VEC_EACH(block, ssa->blocks)
    if (block->end->op == SSA_RETURN && block->end->args.count > 0)
      VEC_PUSH(scratch, results, block->end->args.at[0]);
  gather_sources(scratch, &results, NEW_ARRAY(scratch, bool, ssa->value_count));
  VEC_EACH(result, results) {
    growth->habits[ssa->proc->id].builds |= is_concat(result);
    if (is_proc_call(result))
      VEC_PUSH(growth->arena, growth->habits[result->callee->proc->id].relays, ssa->proc);
  }
}

/* The place that a string came from, and whether it has been appended to since.  */
struct origin {
  const struct access *place;
  bool grown;
};

static bool appends_to(const struct growth *growth, const struct value *value, int index) {
  if (is_proc_call(value))
    return parameter_role(growth, value->callee->proc, index) == ROLE_TAKES;
  return is_concat(value) && index == 0;
}

static struct origin origin_of(const struct growth *growth, const struct origin *origins,
                               const struct value *value) {
  struct origin origin = {value->op == SSA_LOAD ? value->access : NULL, false};
  VEC_EACH(arg, value->args) {
    bool grows = appends_to(growth, value, arg_index);
    if ((grows || value->op == SSA_PHI) && origins[arg->id].place != NULL && !origin.grown)
      origin = (struct origin){origins[arg->id].place, grows || origins[arg->id].grown};
  }
  return origin;
}

/* The second sweep sees what comes round a loop.  */
static void survey_places(struct growth *growth, struct arena *scratch, const struct ssa *ssa) {
  struct origin *origins = NEW_ARRAY(scratch, struct origin, ssa->value_count);
  for (int sweep = 0; sweep < 2; sweep++)
    VEC_EACH(block, ssa->blocks)
      SSA_EACH(value, block) {
        if (value->kind == VALUE_POINTER)
          origins[value->id] = origin_of(growth, origins, value);
        if (value->op != SSA_STORE)
          continue;
        struct origin stored = origins[VEC_LAST(value->args)->id];
        growth->places[value->access->id].grows |= stored.grown && stored.place == value->access;
      }
}

static bool has_role(const struct value *value) {
  return value->op == SSA_PARAMETER && value->kind == VALUE_POINTER &&
         value->parameter < ARGUMENT_REGISTERS;
}

static void survey_appended(struct growth *growth, struct arena *scratch, const struct ssa *ssa) {
  struct habits *own = &growth->habits[ssa->proc->id];
  value_vec appended = {0};
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_concat(value))
        VEC_PUSH(scratch, appended, value->args.at[0]);
  gather_sources(scratch, &appended, NEW_ARRAY(scratch, bool, ssa->value_count));
  VEC_EACH(value, appended) {
    if (is_proc_call(value))
      growth->habits[value->callee->proc->id].extended = true;
    if (has_role(value) && own->builds) {
      own->parameters[value->parameter] = ROLE_TAKES;
      own->extended = true;
    }
  }
}

/* Each is taken to be read until it is seen not to be, which suits a recursion too.  */
static void survey_lent(struct growth *growth, const struct ssa *ssa) {
  enum role *roles = growth->habits[ssa->proc->id].parameters;
  VEC_EACH(value, ssa->blocks.at[0]->values)
    if (has_role(value))
      roles[value->parameter] = ROLE_READS;
  VEC_EACH(block, ssa->blocks)
    SSA_EACH(user, block)
      VEC_EACH(arg, user->args)
        if (has_role(arg) && role_of(growth, ssa->proc, user, arg_index) != ROLE_READS)
          roles[arg->parameter] = ROLE_SHARES;
}

static void survey(struct growth *growth, const struct ssa *ssa) {
  struct arena scratch = {0};
  survey_lent(growth, ssa);
  survey_results(growth, &scratch, ssa);
  survey_appended(growth, &scratch, ssa);
  survey_places(growth, &scratch, ssa);
  arena_free(&scratch);
}

/* A function that relays an open result gives one too: to seal it would spoil a tail call.  */
static void open_results(struct growth *growth, const struct unit *unit) {
  proc_vec work = {0};
  VEC_EACH(proc, unit->procs)
    if (growth->habits[proc->id].builds && growth->habits[proc->id].extended)
      VEC_PUSH(growth->arena, work, proc);
  VEC_EACH(proc, work) {
    struct habits *habits = &growth->habits[proc->id];
    if (habits->gives_open || habits->closed)
      continue;
    habits->gives_open = true;
    VEC_EACH(relay, habits->relays)
      VEC_PUSH(growth->arena, work, relay);
  }
}

static bool calls_concat(const struct ssa *ssa) {
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (is_concat(value))
        return true;
  return false;
}

static struct growth *survey_program(const struct optimiser *optimiser) {
  const struct unit *unit = optimiser->unit;
  struct growth *growth = NEW(unit->arena, struct growth);
  VEC_EACH(proc, unit->procs) {
    const struct ssa *ssa = summary_of(optimiser, proc)->ssa;
    growth->concatenates = growth->concatenates || (ssa != NULL && calls_concat(ssa));
  }
  if (!growth->concatenates)
    return growth;
  growth->arena = unit->arena;
  growth->places = NEW_ARRAY(unit->arena, struct place, unit->accesses.count);
  growth->habits = NEW_ARRAY(unit->arena, struct habits, unit->all_procs.count);
  VEC_EACH(proc, unit->procs) {
    if (summary_of(optimiser, proc)->ssa != NULL)
      survey(growth, summary_of(optimiser, proc)->ssa);
    else
      close_proc(growth, proc);
  }
  open_results(growth, unit);
  return growth;
}

const struct growth *growth_of(struct optimiser *optimiser) {
  if (optimiser->growth == NULL)
    optimiser->growth = survey_program(optimiser);
  return optimiser->growth->concatenates ? optimiser->growth : NULL;
}
