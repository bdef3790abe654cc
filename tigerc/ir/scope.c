/* scope.c - how translated code reaches variables and calls functions.

   For the optimiser, every variable that escapes is static.  That works because functions are not
   values in Tiger, so a nested function only ever sees the latest activation of its parent.  A
   recursive parent saves its statics on entry and puts them back when it returns.  */
#include "ir/scope.h"

/* Longer chains of static links are followed by a loop, to keep the code linear in the source.  */
enum { LONGEST_LINK_CHAIN = 12 };

struct binding {
  int temp;
  struct tree_exp *constant;
  const struct exp *length; /* If the variable always holds an array of this size.  */
};

struct scope scope_new(struct unit *unit) {
  struct scope scope = {.unit = unit,
                        .bindings =
                            NEW_ARRAY(unit->arena, struct binding, unit->program->variables.count),
                        .callees = NEW_ARRAY(unit->arena, struct callee, unit->procs.count)};
  for (int i = 0; i < unit->procs.count; i++)
    scope.callees[i].proc = unit->procs.at[i];
  return scope;
}

static bool has_link(const struct scope *scope, const struct function *function) {
  return !scope->unit->statics && function->parent != NULL;
}

static bool link_is_in_frame(const struct proc *proc) {
  return proc->frame_bytes > 0;
}

static struct tree_exp *own_frame(struct tree_builder *b) {
  return tree_exp(b, TREE_FP, VALUE_INT, 0, NULL);
}

static struct tree_exp *follow_in_loop(const struct scope *scope, struct tree_builder *b,
                                       struct tree_exp *first, int links) {
  struct tree_exp *frame = tree_temp(b, tree_new_temp(b, VALUE_INT));
  struct tree_exp *left = tree_temp(b, tree_new_temp(b, VALUE_INT));
  int again = tree_new_label(b), done = tree_new_label(b);
  struct tree_stm *loop = TREE_SEQ_OF(
      b, tree_move(b, frame, first), tree_move(b, left, tree_const(b, links)), tree_label(b, again),
      tree_move(b, frame, tree_mem(b, scope->unit->link, frame, NULL)),
      tree_move(b, left, tree_binop(b, BINOP_MINUS, left, tree_const(b, 1))),
      tree_cjump(b, RELOP_GT, left, tree_const(b, 0), again, done), tree_label(b, done));
  return tree_eseq(b, loop, frame);
}

/* The frame of FUNCTION, which is the current function or one around it.  */
static struct tree_exp *frame_of(const struct scope *scope, struct tree_builder *b,
                                 const struct function *function) {
  int links = b->proc->source->depth - function->depth;
  struct tree_exp *frame = own_frame(b);
  if (links > 0 && !link_is_in_frame(b->proc)) {
    frame = tree_temp(b, b->proc->parameters.at[0]);
    links--;
  }
  if (links > LONGEST_LINK_CHAIN)
    return follow_in_loop(scope, b, frame, links);
  for (; links > 0; links--)
    frame = tree_mem(b, scope->unit->link, frame, NULL);
  return frame;
}

struct tree_exp *scope_link(struct scope *scope, struct tree_builder *b,
                            const struct function *function) {
  return has_link(scope, function) ? frame_of(scope, b, function->parent) : NULL;
}

struct tree_exp *scope_variable(struct scope *scope, struct tree_builder *b,
                                const struct variable *variable) {
  const struct binding *binding = &scope->bindings[variable->id];
  const struct access *access = scope->unit->variables[variable->id];
  if (binding->constant != NULL)
    return binding->constant;
  if (access == NULL)
    return tree_temp(b, binding->temp);
  return tree_mem(b, access, scope->unit->statics ? NULL : frame_of(scope, b, variable->owner),
                  NULL);
}

static int bind_temp(struct scope *scope, struct tree_builder *b, const struct variable *variable) {
  int temp = temp_new(b->arena, &b->proc->temps, value_kind_of(variable->type->kind),
                      variable->name.symbol->text);
  scope->bindings[variable->id].temp = temp;
  return temp;
}

/* Whether SIZE has the same value, and can be reached, wherever an array made from it can.  */
static bool is_lasting(const struct scope *scope, const struct exp *size) {
  if (size->kind != EXP_VARIABLE)
    return size->kind == EXP_INT;
  const struct variable *variable = size->var.variable;
  return !variable->assigned &&
         (variable->escapes || scope->bindings[variable->id].constant != NULL);
}

struct tree_stm *scope_declare(struct scope *scope, struct tree_builder *b,
                               const struct variable *variable, struct tree_exp *initial,
                               const struct exp *source) {
  struct binding *binding = &scope->bindings[variable->id];
  if (scope->unit->statics && source != NULL && !variable->assigned) {
    if (initial->kind == TREE_CONST || initial->kind == TREE_NAME) {
      binding->constant = initial;
      return tree_seq(b, 0, NULL);
    }
    if (source->kind == EXP_ARRAY && is_lasting(scope, source->array.size))
      binding->length = source->array.size;
  }
  if (scope->unit->variables[variable->id] == NULL)
    bind_temp(scope, b, variable);
  return tree_move(b, scope_variable(scope, b, variable), initial);
}

struct tree_exp *scope_length(struct scope *scope, struct tree_builder *b, struct tree_exp *array,
                              const struct exp *source) {
  const struct exp *size =
      source->kind == EXP_VARIABLE ? scope->bindings[source->var.variable->id].length : NULL;
  if (size == NULL)
    return tree_mem(b, scope->unit->length, array, NULL);
  return size->kind == EXP_INT ? tree_const(b, size->integer)
                               : scope_variable(scope, b, size->var.variable);
}

void scope_enter(struct scope *scope, struct tree_builder *b) {
  struct proc *proc = b->proc;
  if (has_link(scope, proc->source))
    VEC_PUSH(b->arena, proc->parameters, temp_new(b->arena, &proc->temps, VALUE_INT, "link"));
  VEC_EACH(parameter, proc->source->parameters)
    VEC_PUSH(b->arena, proc->parameters, bind_temp(scope, b, parameter));
}

/* A function that is not recursive has nothing to put back, but lets go of its pointers.  */
static void save_statics(struct scope *scope, struct tree_builder *b, stm_vec *entry,
                         stm_vec *exit) {
  VEC_EACH(access, b->proc->variables) {
    if (scope->bindings[access->variable->id].constant != NULL)
      continue;
    struct tree_exp *place = tree_mem(b, access, NULL, NULL);
    if (b->proc->recursive) {
      struct tree_exp *saved = tree_temp(b, tree_new_temp(b, access->value));
      VEC_PUSH(b->arena, *entry, tree_move(b, saved, place));
      VEC_PUSH(b->arena, *exit, tree_move(b, place, saved));
    } else if (access->value == VALUE_POINTER) {
      VEC_PUSH(b->arena, *exit, tree_move(b, place, tree_nil(b)));
    }
  }
}

struct tree_stm *scope_wrap(struct scope *scope, struct tree_builder *b, struct tree_stm *body,
                            struct tree_exp *result) {
  struct proc *proc = b->proc;
  stm_vec stms = {0}, exit = {0};
  if (scope->unit->statics && proc != scope->unit->main)
    save_statics(scope, b, &stms, &exit);
  if (has_link(scope, proc->source) && link_is_in_frame(proc))
    VEC_PUSH(b->arena, stms,
             tree_move(b, tree_mem(b, scope->unit->link, own_frame(b), NULL),
                       tree_temp(b, proc->parameters.at[0])));
  VEC_EACH(parameter, proc->source->parameters)
    if (scope->unit->variables[parameter->id] != NULL)
      VEC_PUSH(b->arena, stms,
               tree_move(b, scope_variable(scope, b, parameter),
                         tree_temp(b, scope->bindings[parameter->id].temp)));
  if (body != NULL)
    VEC_PUSH(b->arena, stms, body);

  b->at = result != NULL ? result->at : (struct position){0};
  if (result != NULL && exit.count > 0) {
    struct tree_exp *kept = tree_temp(b, tree_new_temp(b, result->value));
    VEC_PUSH(b->arena, stms, tree_move(b, kept, result));
    result = kept;
  }
  VEC_EACH(stm, exit)
    VEC_PUSH(b->arena, stms, stm);
  VEC_PUSH(b->arena, stms, tree_stm(b, TREE_RETURN, result, NULL));
  return tree_seq(b, stms.count, stms.at);
}
