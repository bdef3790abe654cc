/* scope.c - code to declare and to reach variables.  */
#include "translate/scope.h"

static struct tree_exp *constant_tree(struct tree_builder *b, const struct type *type,
                                      struct constant constant) {
  if (constant.string != NULL)
    return tree_name(b, constant.string);
  return type_is_pointer(type) ? tree_nil(b) : tree_const(b, constant.integer);
}

struct tree_exp *scope_variable(struct lowering *l, struct tree_builder *b,
                                const struct variable *variable) {
  const struct placement *placement = placement_of(l, variable);
  if (placement->place != PLACE_CONSTANT && !variable->is_global &&
      variable->owner != function_of(l, b->proc))
    return l->options.nesting->reach(l, b, variable);
  switch (placement->place) {
  case PLACE_TEMP: return tree_temp(b, placement->temp);
  case PLACE_FRAME: return tree_mem(b, placement->access, tree_fp(b), NULL);
  case PLACE_STATIC: return tree_mem(b, placement->access, NULL, NULL);
  case PLACE_CONSTANT: return constant_tree(b, variable->type, placement->constant);
  }
  internal_error("scope_variable: unknown place %d", (int)placement->place);
}

static int bind_temp(struct lowering *l, struct tree_builder *b, const struct variable *variable) {
  int temp = temp_new(b->arena, &b->proc->temps, value_kind_of(variable->type),
                      variable->name.symbol->text);
  placement_of(l, variable)->temp = temp;
  return temp;
}

struct tree_stm *scope_declare(struct lowering *l, struct tree_builder *b,
                               const struct variable *variable, struct tree_exp *initial) {
  enum place place = placement_of(l, variable)->place;
  if (place == PLACE_CONSTANT)
    return tree_seq(b, 0, NULL);
  if (place == PLACE_TEMP)
    bind_temp(l, b, variable);
  return tree_move(b, scope_variable(l, b, variable), initial);
}

stm_vec scope_release(struct lowering *l, struct tree_builder *b, dec_vec decs) {
  stm_vec stms = {0};
  VEC_EACH(dec, decs) {
    if (dec.kind != DEC_VARIABLE)
      continue;
    const struct placement *placement = placement_of(l, dec.var.variable);
    if (placement->access != NULL && placement->access->value == VALUE_POINTER &&
        !l->lasts_to_return[dec.var.variable->id])
      VEC_PUSH(b->arena, stms, tree_move(b, scope_variable(l, b, dec.var.variable), tree_nil(b)));
  }
  return stms;
}

struct tree_exp *scope_length(struct lowering *l, struct tree_builder *b, struct tree_exp *array,
                              const struct exp *source) {
  const struct exp *size =
      source->kind == EXP_VARIABLE ? placement_of(l, source->var.variable)->length : NULL;
  if (size == NULL)
    return tree_mem(b, l->unit->length, array, NULL);
  return size->kind == EXP_INT ? tree_const(b, size->integer)
                               : scope_variable(l, b, size->var.variable);
}

tree_exp_vec scope_arguments(struct lowering *l, struct tree_builder *b,
                             const struct function *callee) {
  tree_exp_vec arguments = {0};
  if (function_is_nested(callee) && l->options.nesting->pass != NULL)
    l->options.nesting->pass(l, b, callee, &arguments);
  return arguments;
}

void scope_enter(struct lowering *l, struct tree_builder *b) {
  if (function_is_nested(function_of(l, b->proc)) && l->options.nesting->receive != NULL)
    l->options.nesting->receive(l, b);
  VEC_EACH(parameter, function_of(l, b->proc)->parameters)
    VEC_PUSH(b->arena, b->proc->parameters, bind_temp(l, b, parameter));
}

struct tree_stm *scope_wrap(struct lowering *l, struct tree_builder *b, struct tree_stm *body,
                            struct tree_exp *result) {
  struct wrapping wrapping = {0};
  if (l->options.nesting->wrap != NULL)
    l->options.nesting->wrap(l, b, &wrapping);
  stm_vec stms = wrapping.entry;
  VEC_EACH(parameter, function_of(l, b->proc)->parameters) {
    const struct placement *placement = placement_of(l, parameter);
    if (placement->place != PLACE_TEMP)
      VEC_PUSH(b->arena, stms,
               tree_move(b, scope_variable(l, b, parameter), tree_temp(b, placement->temp)));
  }
  if (body != NULL)
    VEC_PUSH(b->arena, stms, body);

  b->at = result != NULL ? result->at : (struct position){0};
  if (result != NULL && wrapping.exit.count > 0) {
    struct tree_exp *kept = tree_temp(b, tree_new_temp(b, result->value));
    VEC_PUSH(b->arena, stms, tree_move(b, kept, result));
    result = kept;
  }
  VEC_EACH(stm, wrapping.exit)
    VEC_PUSH(b->arena, stms, stm);
  VEC_PUSH(b->arena, stms, tree_stm(b, TREE_RETURN, result, NULL));
  return tree_seq(b, stms.count, stms.at);
}
