/* env.c - a table from names to their innermost bindings, with a stack to undo them.  */
#include "front/env.h"

struct env env_new(struct arena *arena, const struct program *program) {
  return (struct env){arena,
                      program_has(program, RULE_THREE_SPACES) ? SPACE_FUNCTIONS : SPACE_VALUES,
                      .visible = NEW_ARRAY(arena, int, SPACE_COUNT * program->symbols.count)};
}

enum space space_of(const struct env *env, enum meaning meaning) {
  return meaning == MEANS_TYPE       ? SPACE_TYPES
         : meaning == MEANS_VARIABLE ? SPACE_VALUES
                                     : env->of_functions;
}

static int *slot(const struct env *env, enum space space, const struct symbol *symbol) {
  return &env->visible[symbol->id * SPACE_COUNT + (int)space];
}

struct binding *env_find(const struct env *env, enum space space, const struct symbol *symbol) {
  int visible = *slot(env, space, symbol);
  return visible == 0 ? NULL : &env->bindings.at[visible - 1];
}

void env_bind(struct env *env, struct binding binding) {
  int *visible = slot(env, space_of(env, binding.meaning), binding.name.symbol);
  binding.hidden = *visible;
  VEC_PUSH(env->arena, env->bindings, binding);
  *visible = env->bindings.count;
}

void env_end_scope(struct env *env, int scope) {
  while (env->bindings.count > scope) {
    const struct binding *binding = &VEC_POP(env->bindings);
    *slot(env, space_of(env, binding->meaning), binding->name.symbol) = binding->hidden;
  }
}
