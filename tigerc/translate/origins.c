/* origins.c - control-flow analysis (Shivers's 0CFA), with sets of bounded size.

   There is a node for each variable, result, field and type of array, and an edge wherever one
   gives a value to another.  When an origin reaches the subject of a call, that call gets edges to
   the origin's parameters and from its result.  A call of anything is joined to a hub in place of
   that: one for each function type, and one for each method with all that override it.  */
#include "translate/origins.h"

#include "front/members.h"

enum { NO_FLOW = -1 };

struct node {
  struct origins origins;
  int_vec successors;
  int_vec calls; /* Those whose subject it is.  */
  bool is_waiting;
};

struct call {
  const struct exp *exp;
  int subject, result;
  int *arguments;
  int joined; /* How many origins it has been joined to; more than the most, for the hub.  */
};

/* The first of a row of nodes: the result, the receiver and the parameters.  */
enum { HUB_RESULT, HUB_SELF, HUB_PARAMETERS };

struct flows {
  struct arena *arena;
  const struct captures *captures;
  VEC(struct node) nodes; /* The variables first, and then the results of functions.  */
  VEC(struct call) calls;
  int *members;                 /* By type: the node of its first field, or of its elements.  */
  int *type_hubs, *method_hubs; /* By function type, and by the oldest method.  */
  int_vec waiting;
};

static int add_nodes(struct flows *f, int count) {
  for (int i = 0; i < count; i++)
    VEC_PUSH(f->arena, f->nodes, (struct node){0});
  return f->nodes.count - count;
}

static bool has_origins(const struct type *type) {
  return type->kind == TYPE_CLASS || type->kind == TYPE_FUNCTION;
}

static int result_of(const struct flows *f, const struct function *function) {
  return f->captures->program->variables.count + function->id;
}

/* Sets, and edges.  */

static bool add_origin(struct origins *set, int origin) {
  for (int i = 0; i < set->count; i++)
    if (set->at[i] == origin)
      return false;
  if (set->count == MOST_ORIGINS)
    set->is_any = true;
  else
    set->at[set->count++] = origin;
  return true;
}

static void pour(struct flows *f, struct origins more, int to) {
  struct node *node = &f->nodes.at[to];
  if (node->origins.is_any)
    return;
  bool has_grown = node->origins.is_any = more.is_any;
  for (int i = 0; i < more.count; i++)
    has_grown |= add_origin(&node->origins, more.at[i]);
  if (has_grown && !node->is_waiting)
    VEC_PUSH(f->arena, f->waiting, to);
  node->is_waiting |= has_grown;
}

static struct origins only(int origin) {
  return (struct origins){.count = 1, .at = {origin}};
}

static void flow(struct flows *f, int from, int to) {
  if (from == NO_FLOW || to == NO_FLOW)
    return;
  VEC_PUSH(f->arena, f->nodes.at[from].successors, to);
  pour(f, f->nodes.at[from].origins, to);
}

/* Calls.  */

static void join_hub(struct flows *f, int hub, const struct function *function) {
  flow(f, result_of(f, function), hub + HUB_RESULT);
  if (function->self != NULL)
    flow(f, hub + HUB_SELF, function->self->id);
  VEC_EACH(parameter, function->parameters)
    flow(f, hub + HUB_PARAMETERS + parameter_index, parameter->id);
}

static void call_anything(struct flows *f, const struct call *call) {
  const struct extension *e = call->exp->extension;
  int hub = e->kind == EXTENSION_METHOD ? f->method_hubs[e->function->overrides->id]
                                        : f->type_hubs[e->subject->type->id];
  flow(f, hub + HUB_RESULT, call->result);
  flow(f, call->subject, hub + HUB_SELF);
  for (int i = 0; i < e->arguments.count; i++)
    flow(f, call->arguments[i], hub + HUB_PARAMETERS + i);
}

static void call_origin(struct flows *f, const struct call *call, int origin) {
  const struct extension *e = call->exp->extension;
  const struct function *callee;
  if (e->kind == EXTENSION_METHOD) {
    const struct class *class = f->captures->program->classes.at[origin];
    callee = members_find(class->known, ROLE_METHOD, e->name.symbol);
    pour(f, only(origin), callee->self->id);
  } else {
    callee = f->captures->values.at[origin].function;
  }
  if (callee->body == NULL)
    return;
  flow(f, result_of(f, callee), call->result);
  VEC_EACH(parameter, callee->parameters)
    flow(f, call->arguments[parameter_index], parameter->id);
}

static void update_call(struct flows *f, struct call *call) {
  const struct origins *origins = &f->nodes.at[call->subject].origins;
  for (; call->joined < origins->count && !origins->is_any; call->joined++)
    call_origin(f, call, origins->at[call->joined]);
  if (origins->is_any && call->joined <= MOST_ORIGINS) {
    call->joined = MOST_ORIGINS + 1;
    call_anything(f, call);
  }
}

/* The walk.  Each gives the node of an expression's value, or NO_FLOW.  */

static int walk(struct flows *f, const struct exp *e);

static void walk_child(void *data, struct exp *e) {
  walk(data, e);
}

static int walk_call(struct flows *f, const struct exp *e) {
  struct extension *extension = e->extension;
  int subject = walk(f, extension->subject);
  struct call call = {e, .subject = subject != NO_FLOW ? subject : add_nodes(f, 1)};
  call.result = has_origins(e->type) ? add_nodes(f, 1) : NO_FLOW;
  call.arguments = NEW_ARRAY(f->arena, int, extension->arguments.count);
  VEC_EACH(argument, extension->arguments)
    call.arguments[argument_index] = walk(f, argument);
  extension->number = f->calls.count;
  VEC_PUSH(f->arena, f->nodes.at[call.subject].calls, f->calls.count);
  VEC_PUSH(f->arena, f->calls, call);
  return call.result;
}

static int walk_extension(struct flows *f, const struct exp *e) {
  if (e->extension->subject != NULL)
    return walk_call(f, e);
  int node = add_nodes(f, 1);
  pour(f, only(e->extension->kind == EXTENSION_NEW ? e->type->class->id : e->extension->number),
       node);
  return node;
}

static int walk_if(struct flows *f, const struct exp *e) {
  int node = has_origins(e->type) ? add_nodes(f, 1) : NO_FLOW;
  walk(f, e->branch.test);
  flow(f, walk(f, e->branch.then), node);
  if (e->branch.otherwise != NULL)
    flow(f, walk(f, e->branch.otherwise), node);
  return node;
}

static int walk_any(struct flows *f, const struct exp *e) {
  int node = NO_FLOW;
  switch (e->kind) {
  case EXP_VARIABLE: return e->var.variable->id;
  case EXP_FIELD:
    walk(f, e->field.record);
    return e->field.attribute != NULL ? result_of(f, e->field.attribute)
                                      : f->members[e->field.record->type->id] + e->field.index;
  case EXP_SUBSCRIPT:
    exp_each_child(e, walk_child, f);
    return f->members[e->subscript.array->type->id];
  case EXP_CALL:
    VEC_EACH(argument, e->call.arguments)
      flow(f, walk(f, argument), e->call.function->parameters.at[argument_index]->id);
    return result_of(f, e->call.function);
  case EXP_RECORD:
    VEC_EACH(field, e->record.fields)
      flow(f, walk(f, field.value), f->members[e->type->id] + field_index);
    break;
  case EXP_ARRAY:
    walk(f, e->array.size);
    flow(f, walk(f, e->array.initial), f->members[e->type->id]);
    break;
  case EXP_SEQ:
    VEC_EACH(item, e->seq)
      node = walk(f, item);
    return node;
  case EXP_ASSIGN:
    node = walk(f, e->assign.target);
    flow(f, walk(f, e->assign.value), node);
    break;
  case EXP_IF: return walk_if(f, e);
  case EXP_LET:
    VEC_EACH(dec, e->let.decs)
      if (dec.kind == DEC_VARIABLE)
        flow(f, walk(f, dec.var.initial), dec.var.variable->id);
    return walk(f, e->let.body);
  case EXP_EXTENSION: return walk_extension(f, e);
  case EXP_ERROR:
  case EXP_NIL:
  case EXP_INT:
  case EXP_STRING:
  case EXP_NEGATE:
  case EXP_OP:
  case EXP_WHILE:
  case EXP_FOR:
  case EXP_BREAK: exp_each_child(e, walk_child, f); break;
  }
  return NO_FLOW;
}

static int walk(struct flows *f, const struct exp *e) {
  int node = walk_any(f, e);
  return has_origins(e->type) ? node : NO_FLOW;
}

static void add_places(struct flows *f) {
  const struct program *program = f->captures->program;
  add_nodes(f, program->variables.count + program->functions.count);
  f->members = NEW_ARRAY(f->arena, int, program->types.count);
  VEC_EACH(type, program->types)
    f->members[type->id] = add_nodes(f, type->kind == TYPE_ARRAY ? 1 : type->fields.count);
  f->type_hubs = NEW_ARRAY(f->arena, int, program->function_types.count);
  VEC_EACH(type, program->function_types)
    f->type_hubs[type->id] = add_nodes(f, HUB_PARAMETERS + type->fields.count);
  f->method_hubs = NEW_ARRAY(f->arena, int, program->functions.count);
  VEC_EACH(function, program->functions)
    if (function->role == ROLE_METHOD && function->overrides == function)
      f->method_hubs[function->id] = add_nodes(f, HUB_PARAMETERS + function->parameters.count);

  VEC_EACH(function, program->functions)
    if (function->role == ROLE_METHOD)
      join_hub(f, f->method_hubs[function->overrides->id], function);
  VEC_EACH(value, f->captures->values)
    if (value.function->body != NULL)
      join_hub(f, f->type_hubs[value.taken->type->id], value.function);
}

const struct origins *find_origins(struct arena *arena, const struct captures *captures) {
  struct arena scratch = {0};
  struct flows f = {&scratch, .captures = captures};
  add_places(&f);
  VEC_EACH(function, captures->program->functions)
    flow(&f, walk(&f, function->body), result_of(&f, function));
  VEC_EACH(changed, f.waiting) {
    struct node *node = &f.nodes.at[changed];
    node->is_waiting = false;
    VEC_EACH(successor, node->successors)
      pour(&f, node->origins, successor);
    VEC_EACH(call, node->calls)
      update_call(&f, &f.calls.at[call]);
  }
  struct origins *of_calls = NEW_ARRAY(arena, struct origins, f.calls.count);
  VEC_EACH(call, f.calls)
    of_calls[call_index] = f.nodes.at[call.subject].origins;
  arena_free(&scratch);
  return of_calls;
}
