/* widths.c - propagation over a graph of flows, for the whole program at once.

   A place is a temporary, a function's result, a static, a field of a type of record, or the
   elements of a type of array.  Each assignment, argument and return is a flow from one place to
   another, and a place is as wide as the widest string that can flow to it.

   The call that makes an array does not name its type.  But places with a flow between them have
   one type, so a union-find over the flows leads from the call to where the elements are used.  */
#include "opt/widths.h"

#include "opt/limits.h"

enum { NO_PLACE = -1 };

struct flow {
  int to;
  const struct flow *next;
};

struct place {
  enum width width;
  int assignments;
  int same_type;                 /* Nearer the root of its set; itself, at the root.  */
  const struct access *elements; /* At a root, if it is a type of array that is ever indexed.  */
  const struct flow *flows;
};

/* A new array in a place, whose elements start as INITIAL.  */
struct creation {
  const struct proc *proc;
  int place;
  const struct tree_exp *initial;
};

struct widths {
  struct arena *arena;
  struct place *places; /* The accesses first.  */
  int *results;         /* By proc id.  Its temporaries follow.  */
  int_vec widened;
  VEC(struct creation) creations;
};

static int place_of_temp(const struct widths *w, const struct proc *proc, int temp) {
  return w->results[proc->id] + 1 + temp;
}

static int place_of(const struct widths *w, const struct proc *proc, const struct tree_exp *e) {
  if (e->kind == TREE_TEMP)
    return place_of_temp(w, proc, e->temp);
  if (e->kind == TREE_MEM)
    return e->access->id;
  return e->kind == TREE_CALL && e->callee->proc != NULL ? w->results[e->callee->proc->id]
                                                         : NO_PLACE;
}

static bool is_call_of(const struct tree_exp *e, enum library_id id) {
  return e->kind == TREE_CALL && callee_is(e->callee, id);
}

/* Of a pointer that comes from no place.  The only constant is nil, which ends a scope.  */
static enum width width_of_source(const struct tree_exp *e) {
  if (e->kind == TREE_CONST)
    return WIDTH_NONE;
  if (e->kind == TREE_NAME && e->literal->length <= 1)
    return e->literal->length == 1 ? WIDTH_BYTE : WIDTH_SHORT;
  if (is_call_of(e, LIBRARY_CHR) ||
      (is_call_of(e, LIBRARY_SUBSTRING) && tree_is_const(e->operands[2], 1)))
    return WIDTH_BYTE;
  return is_call_of(e, LIBRARY_GETCHAR) ? WIDTH_SHORT : WIDTH_ANY;
}

static struct place *type_of(struct widths *w, int place) {
  struct place *places = w->places;
  while (places[place].same_type != place)
    place = places[place].same_type = places[places[place].same_type].same_type;
  return &places[place];
}

static void unite_types(struct widths *w, int a, int b) {
  struct place *kept = type_of(w, a), *merged = type_of(w, b);
  merged->same_type = kept->same_type;
  if (kept->elements == NULL)
    kept->elements = merged->elements;
}

static void widen(struct widths *w, int place, enum width width) {
  if (width <= w->places[place].width)
    return;
  w->places[place].width = width;
  VEC_PUSH(w->arena, w->widened, place);
}

static void add_flow(struct widths *w, const struct proc *proc, const struct tree_exp *e, int to) {
  if (e->value != VALUE_POINTER)
    return;
  w->places[to].assignments++;
  int from = place_of(w, proc, e);
  if (from == NO_PLACE) {
    widen(w, to, width_of_source(e));
    return;
  }
  struct flow flow = {to, w->places[from].flows};
  w->places[from].flows = arena_copy(w->arena, &flow, sizeof flow);
  unite_types(w, from, to);
}

static void survey_exp(struct widths *w, const struct proc *proc, const struct tree_exp *e) {
  if (e->kind == TREE_MEM && e->access->kind == ACCESS_ELEMENT && e->value == VALUE_POINTER)
    type_of(w, place_of(w, proc, e->operands[0]))->elements = e->access;
  const struct proc *callee = e->kind == TREE_CALL ? e->callee->proc : NULL;
  for (int i = 0; i < e->count; i++) {
    survey_exp(w, proc, e->operands[i]);
    if (callee != NULL)
      add_flow(w, proc, e->operands[i], place_of_temp(w, callee, callee->parameters.at[i]));
    else if (e->kind == TREE_ALLOC)
      add_flow(w, proc, e->operands[i], e->layout->members[i]->id);
  }
}

static void survey_stm(struct widths *w, const struct proc *proc, const struct tree_stm *stm) {
  for (int i = 0; i < stm->count; i++)
    survey_exp(w, proc, stm->operands[i]);
  if (stm->kind == TREE_RETURN && stm->count > 0)
    add_flow(w, proc, stm->operands[0], w->results[proc->id]);
  if (stm->kind != TREE_MOVE)
    return;
  const struct tree_exp *from = stm->operands[1];
  int to = place_of(w, proc, stm->operands[0]);
  add_flow(w, proc, from, to);
  if (is_call_of(from, LIBRARY_NEW_POINTER_ARRAY))
    VEC_PUSH(w->arena, w->creations, (struct creation){proc, to, from->operands[1]});
}

/* Says whether it found the type of any.  That may show the type of an array within it.  */
static bool add_initial_flows(struct widths *w) {
  int left = 0, before = w->creations.count;
  for (int i = 0; i < before; i++) {
    struct creation creation = w->creations.at[i];
    const struct access *elements = type_of(w, creation.place)->elements;
    if (elements != NULL)
      add_flow(w, creation.proc, creation.initial, elements->id);
    else
      w->creations.at[left++] = creation;
  }
  w->creations.count = left;
  return left < before;
}

static void give_up_on_elements(struct widths *w, const struct unit *unit) {
  VEC_EACH(access, unit->accesses)
    if (access->kind == ACCESS_ELEMENT)
      widen(w, access->id, WIDTH_ANY);
}

static struct widths *widths_new(struct arena *arena, const struct unit *unit) {
  struct widths *w = NEW(arena, struct widths);
  w->arena = arena;
  w->results = NEW_ARRAY(arena, int, unit->all_procs.count);
  int count = unit->accesses.count;
  VEC_EACH(proc, unit->all_procs) {
    w->results[proc->id] = count;
    count += 1 + proc->temps.count;
  }
  w->places = NEW_ARRAY(arena, struct place, count);
  for (int i = 0; i < count; i++)
    w->places[i].same_type = i;
  return w;
}

struct widths *find_widths(struct arena *arena, const struct unit *unit) {
  struct widths *w = widths_new(arena, unit);
  VEC_EACH(proc, unit->procs)
    VEC_EACH(block, proc->blocks)
      VEC_EACH(stm, block->stms)
        survey_stm(w, proc, stm);
  for (int round = 0; add_initial_flows(w); round++)
    if (round == ARRAY_DIMENSIONS) {
      give_up_on_elements(w, unit);
      break;
    }
  while (w->widened.count > 0) {
    const struct place *from = &w->places[VEC_POP(w->widened)];
    for (const struct flow *flow = from->flows; flow != NULL; flow = flow->next)
      widen(w, flow->to, from->width);
  }
  return w;
}

enum width width_of_temp(const struct widths *w, const struct proc *proc, int temp) {
  return w->places[place_of_temp(w, proc, temp)].width;
}

enum width width_of_result(const struct widths *w, const struct proc *proc) {
  return w->places[w->results[proc->id]].width;
}

enum width width_of_access(const struct widths *w, const struct access *access) {
  return w->places[access->id].width;
}

enum width width_of_elements(struct widths *w, const struct proc *proc, int temp) {
  const struct access *elements = type_of(w, place_of_temp(w, proc, temp))->elements;
  return elements != NULL ? width_of_access(w, elements) : WIDTH_NONE;
}

bool is_assigned_once(const struct widths *w, const struct proc *proc, int temp) {
  return w->places[place_of_temp(w, proc, temp)].assignments == 1;
}
