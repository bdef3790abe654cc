/* captures.c - finds the detached functions, then their groups, and then what each group holds.
   The nodes of the graph are the functions, and the two halves of each class.  */
#include "translate/captures.h"

#include <stdlib.h>

#include "support/components.h"
#include "support/heap.h"

/* N functions, one inside another, may each have to hand on N variables.  */
enum { MOST_CAPTURED = 1000000 };

/* A node whose code, or whose environment, needs the environment of another.  */
struct reference {
  int from, to;
};

struct finder {
  struct arena *arena, scratch;
  struct captures c;
  VEC(const struct function *) enclosing; /* By depth.  */
  int *last_inside;                       /* By function; ids go in the order of a walk.  */
  int_vec *callees;                       /* By function: those that its own body names.  */
  int *value_numbers;                     /* By function; each plus one.  */
  int_vec *successors;                    /* By node: those of its own level that it needs.  */
  VEC(struct reference) references;
  int_vec *users; /* By holder: nodes.  */
};

static int constructor_node(const struct program *program, const struct class *class) {
  return program->functions.count + 2 * class->id;
}

static int node_of(const struct program *program, const struct function *function) {
  return function->class == NULL
             ? function->id
             : constructor_node(program, function->class) + (function->role == ROLE_METHOD ? 1 : 0);
}

struct group *group_of(const struct captures *c, const struct function *function) {
  return &c->groups[c->ranks[node_of(c->program, function)]];
}

struct group *constructor_group(const struct captures *c, const struct class *class) {
  return &c->groups[c->ranks[constructor_node(c->program, class)]];
}

struct group *methods_group(const struct captures *c, const struct class *class) {
  return &c->groups[c->ranks[constructor_node(c->program, class) + 1]];
}

const struct function *context_of(const struct captures *c, holder held) {
  const struct group *group = group_held(c, held);
  return c->contexts[(group != NULL ? group->parent : c->program->variables.at[held]->owner)->id];
}

static int compare_holders(const void *a, const void *b) {
  return *(const holder *)a - *(const holder *)b;
}

int capture_index(const struct group *group, holder held) {
  const holder *found = bsearch(&held, group->captured.at, (size_t)group->captured.count,
                                sizeof held, compare_holders);
  if (found == NULL)
    internal_error("an environment lacks what its function names");
  return (int)(found - group->captured.at);
}

/* Who names what.  */

/* The current function, or else the node FROM that it declares, needs TO, which PARENT declares. */
static void refer(struct finder *f, int from, int to, const struct function *parent) {
  int depth = parent->depth + 1;
  int peer = depth < f->enclosing.count ? node_of(f->c.program, f->enclosing.at[depth]) : from;
  VEC_PUSH(&f->scratch, f->references, (struct reference){from, to});
  if (peer != parent->id)
    VEC_PUSH(&f->scratch, f->successors[peer], to);
}

static void note_function(struct finder *f, const struct function *function) {
  const struct function *user = VEC_LAST(f->enclosing);
  if (function->body == NULL)
    return;
  VEC_PUSH(&f->scratch, f->callees[user->id], function->id);
  refer(f, user->id, function->id, function->parent);
}

static void note_value(struct finder *f, const struct exp *e) {
  const struct function *function = e->extension->function;
  int own = 0, *number = function->body == NULL ? &own : &f->value_numbers[function->id];
  if (*number == 0) {
    VEC_PUSH(f->arena, f->c.values, (struct function_value){function, e});
    *number = f->c.values.count;
  }
  e->extension->number = *number - 1;
  note_function(f, function);
}

static void note_class(struct finder *f, int from, const struct class *class) {
  if (class->declared_in != NULL)
    refer(f, from, constructor_node(f->c.program, class), class->declared_in);
}

static void visit(void *data, struct exp *e);

static void visit_function(struct finder *f, const struct function *function) {
  VEC_PUSH(&f->scratch, f->enclosing, function);
  visit(f, function->body);
  f->enclosing.count--;
}

static void visit_dec(struct finder *f, const struct dec *dec) {
  if (dec->kind == DEC_VARIABLE)
    visit(f, dec->var.initial);
  for (int i = 0; dec->kind == DEC_FUNCTIONS && i < dec->functions.count; i++)
    if (dec->functions.at[i]->body != NULL)
      visit_function(f, dec->functions.at[i]);
  for (int i = 0; dec->kind == DEC_TYPES && i < dec->types.count; i++) {
    if (dec->types.at[i]->kind != TYPE_DEC_CLASS)
      continue;
    const struct class *class = dec->types.at[i]->type->class;
    int constructor = constructor_node(f->c.program, class);
    refer(f, constructor, constructor + 1, class->declared_in);
    note_class(f, constructor, class->type.parent->class);
    VEC_EACH(member, class->dec->members)
      visit_function(f, member);
  }
}

static void visit(void *data, struct exp *e) {
  struct finder *f = data;
  const struct function *user = VEC_LAST(f->enclosing);
  if (e->kind == EXP_LET) {
    VEC_EACH(dec, e->let.decs)
      visit_dec(f, &dec);
    visit(f, e->let.body);
    return;
  }
  if (e->kind == EXP_VARIABLE && e->var.variable->owner != user) {
    VEC_PUSH(&f->scratch, f->users[e->var.variable->id], user->id);
  } else if (e->kind == EXP_CALL) {
    note_function(f, e->call.function);
  } else if (exp_is_extension(e, EXTENSION_FUNCTION)) {
    note_value(f, e);
  } else if (exp_is_extension(e, EXTENSION_NEW)) {
    f->c.is_made[e->type->class->id] = true;
    note_class(f, user->id, e->type->class);
  }
  exp_each_child(e, visit, f);
}

/* Detaching.  */

static void detach(struct finder *f, heap *waiting, const struct function *function) {
  if (f->c.contexts[function->id] == NULL)
    heap_push(&f->scratch, waiting, -function->depth, function->id);
  f->c.contexts[function->id] = function;
}

/* The deepest go first, so that each body is searched just once.  */
static void find_detached(struct finder *f) {
  function_vec functions = f->c.program->functions;
  heap waiting = {0};
  for (int id = functions.count - 1; id > 0; id--) {
    const struct function *function = functions.at[id];
    f->last_inside[id] = f->last_inside[id] > id ? f->last_inside[id] : id;
    if (f->last_inside[function->parent->id] == 0)
      f->last_inside[function->parent->id] = f->last_inside[id];
    if (function->class != NULL || f->value_numbers[id] != 0)
      detach(f, &waiting, function);
  }
  while (waiting.count > 0) {
    const struct function *outer = functions.at[heap_pop(&waiting).item];
    for (int id = outer->id; id <= f->last_inside[outer->id]; id++) {
      if (id > outer->id && f->c.contexts[id] != NULL)
        id = f->last_inside[id];
      else
        VEC_EACH(callee, f->callees[id])
          if (functions.at[callee]->depth <= outer->depth)
            detach(f, &waiting, functions.at[callee]);
    }
  }
  VEC_EACH(function, functions)
    if (function->parent != NULL && f->c.contexts[function->id] == NULL)
      f->c.contexts[function->id] = f->c.contexts[function->parent->id];
}

/* Groups.  */

static int successor_of(const void *successors, int node, int index) {
  const int_vec *own = (const int_vec *)successors + node;
  return index < own->count ? own->at[index] : -1;
}

static void find_groups(struct finder *f) {
  const struct program *program = f->c.program;
  struct components found = components_new(f->arena, f->c.group_count, successor_of, f->successors);
  for (int node = 0; node < f->c.group_count; node++)
    components_search(&found, node);
  f->c.ranks = found.of;
  for (int rank = 0; rank < f->c.group_count; rank++)
    f->c.groups[rank] = (struct group){rank, .environment = program->variables.count + rank};
  VEC_EACH(function, program->functions)
    group_of(&f->c, function)->parent = function->parent;
  VEC_EACH(class, program->classes)
    constructor_group(&f->c, class)->parent = methods_group(&f->c, class)->parent =
        class->declared_in;
  VEC_EACH(reference, f->references)
    VEC_PUSH(&f->scratch, f->users[f->c.groups[found.of[reference.to]].environment],
             reference.from);
}

/* Capturing.  */

static struct group *group_around(const struct captures *c, const struct function *function) {
  const struct function *context = c->contexts[function->id];
  return context == NULL ? NULL : group_of(c, context);
}

/* Each group between the node USER and the declaration of HELD takes it in.  Those that had no
   environment before join WORK.  Gives how many took it.  */
static int capture(struct finder *f, holder held, int user, int_vec *work) {
  struct captures *c = &f->c;
  const struct function *home = context_of(c, held);
  struct group *group = user < c->program->functions.count
                            ? group_around(c, c->program->functions.at[user])
                            : &c->groups[c->ranks[user]];
  int count = 0;
  for (; group != NULL && (home == NULL || group != group_of(c, home));
       group = group_around(c, group->parent), count++) {
    if (group->environment == held ||
        (group->captured.count > 0 && VEC_LAST(group->captured) == held))
      break;
    if (group->captured.count == 0)
      VEC_PUSH(&f->scratch, *work, group->environment);
    VEC_PUSH(f->arena, group->captured, held);
  }
  return count;
}

static void find_captured(struct finder *f) {
  struct captures *c = &f->c;
  bool *is_lasting = NEW_ARRAY(&f->scratch, bool, c->program->variables.count);
  exp_mark_lasting(c->program->main->body, is_lasting);
  int_vec work = {0};
  VEC_EACH(variable, c->program->variables) {
    if (is_lasting[variable->id])
      VEC_EACH(user, f->users[variable->id])
        c->is_global[variable->id] |= c->contexts[user] != NULL;
    else if (f->users[variable->id].count > 0)
      VEC_PUSH(&f->scratch, work, variable->id);
  }
  int total = 0;
  VEC_EACH(held, work) {
    int before = total;
    VEC_EACH(user, f->users[held])
      total += capture(f, held, user, &work);
    if (group_held(c, held) == NULL)
      c->is_captured[held] = total > before;
    if (total > MOST_CAPTURED)
      fatal_error("the closures of '%s' would hold more than the limit of %d variables",
                  c->program->source->name, MOST_CAPTURED);
  }
  for (struct group *group = c->groups; group < c->groups + c->group_count; group++)
    if (group->captured.count > 1)
      qsort(group->captured.at, (size_t)group->captured.count, sizeof(holder), compare_holders);
}

struct captures find_captures(struct arena *arena, const struct program *program) {
  int functions = program->functions.count, variables = program->variables.count;
  int nodes = functions + 2 * program->classes.count;
  struct finder f = {arena, .c = {program, NEW_ARRAY(arena, struct group, nodes), nodes}};
  f.c.contexts = NEW_ARRAY(arena, const struct function *, functions);
  f.c.is_global = NEW_ARRAY(arena, bool, variables);
  f.c.is_captured = NEW_ARRAY(arena, bool, variables);
  f.c.is_made = NEW_ARRAY(arena, bool, program->classes.count);
  f.last_inside = NEW_ARRAY(&f.scratch, int, functions);
  f.callees = NEW_ARRAY(&f.scratch, int_vec, functions);
  f.value_numbers = NEW_ARRAY(&f.scratch, int, functions);
  f.successors = NEW_ARRAY(&f.scratch, int_vec, nodes);
  f.users = NEW_ARRAY(&f.scratch, int_vec, variables + nodes);
  visit_function(&f, program->main);
  find_detached(&f);
  find_groups(&f);
  find_captured(&f);
  arena_free(&f.scratch);
  return f.c;
}
