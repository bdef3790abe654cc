/* foreign.c - callees for primitives and for calls through an address.  */
#include "translate/foreign.h"

static struct callee *add_callee(struct unit *unit, const char *name, enum value_kind result) {
  struct callee callee = {.id = unit_callee_count(unit), .name = name, .result = result};
  unit->foreign_count++;
  return arena_copy(unit->arena, &callee, sizeof callee);
}

static enum c_type c_type_of(const struct type *type) {
  return type->kind == TYPE_STRING ? C_TEXT : type->kind == TYPE_ARRAY ? C_INTS : C_INT;
}

/* C can reach nothing of the program but the arrays that it is given.  */
static const struct callee *add_primitive(struct unit *unit, const struct function *function) {
  struct arena *arena = unit->arena;
  const char *name = function->name.symbol->text;
  struct callee *callee = add_callee(unit, arena_printf(arena, "tc_%s.%d", name, function->id),
                                     value_kind_of(function->result));
  struct primitive primitive = {name, callee, .result = c_type_of(function->result)};
  bool takes_array = false;
  VEC_EACH(parameter, function->parameters) {
    VEC_PUSH(arena, primitive.parameters, c_type_of(parameter->type));
    takes_array |= parameter->type->kind == TYPE_ARRAY;
  }
  VEC_PUSH(arena, unit->primitives, primitive);
  struct call_effects *effects = callee_prove(arena, callee);
  effects->collects = primitive.result == C_TEXT;
  effects->calls_back = false;
  if (!takes_array)
    effects->writes = effects->touches = (struct class_set){0};
  return callee;
}

void add_foreign_callees(struct lowering *l) {
  const struct program *program = l->program;
  l->primitives = NEW_ARRAY(l->unit->arena, const struct callee *, program->primitives.count);
  VEC_EACH(primitive, program->primitives)
    if (primitive->called)
      l->primitives[primitive->id] = add_primitive(l->unit, primitive);
  for (int i = 0; i < COUNT_OF(l->indirect) && program->written != NULL; i++) {
    struct callee *callee = add_callee(l->unit, "(address)", i == 0 ? VALUE_INT : VALUE_POINTER);
    callee->is_indirect = true;
    l->indirect[i] = callee;
  }
}

const struct callee *foreign_callee(const struct lowering *l, const struct function *function) {
  return function->role == ROLE_INDIRECT ? l->indirect[type_is_pointer(function->result)]
                                         : l->primitives[function->id];
}

struct tree_exp *code_address(const struct lowering *l, struct tree_builder *b,
                              const struct function *function) {
  struct named_leaf leaf = {LEAF_CODE, proc_of(l, function)->symbol, function->id};
  struct tree_exp *e = tree_exp(b, TREE_NAMED, VALUE_INT, 0, NULL);
  e->leaf = arena_copy(b->arena, &leaf, sizeof leaf);
  return e;
}
