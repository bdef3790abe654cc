/* editor.c - records the checker's look-ups.  */
#include "front/editor.h"

#include "front/checker.h"
#include "front/members.h"

static void record_attributes(struct checker *checker, struct uses *uses) {
  VEC_EACH(open, checker->methods) {
    const_function_vec members = members_all(checker->arena, open.method->class->known);
    VEC_EACH(member, members) {
      struct variable *self;
      if (bare_attribute(checker, member->member, &self) == member && self == open.method->self)
        VEC_PUSH(checker->arena, uses->attributes, member);
    }
  }
}

static void record_scope(struct checker *checker, struct uses *uses, const struct name *name) {
  const struct env *env = &checker->env;
  for (int i = env->bindings.count - 1; i >= 0; i--) {
    const struct binding *binding = &env->bindings.at[i];
    enum space space = space_of(env, binding->meaning);
    struct variable *self;
    if (env_find(env, space, binding->name.symbol) == binding &&
        hidden_by(checker, binding, name) == NULL &&
        (space != SPACE_VALUES || bare_attribute(checker, binding->name.symbol, &self) == NULL))
      VEC_PUSH(checker->arena, uses->in_scope, *binding);
  }
  record_attributes(checker, uses);
}

void record_use(struct checker *checker, enum meaning meaning, const struct name *name) {
  struct uses *uses = checker->program->uses;
  const struct binding *binding =
      env_find(&checker->env, space_of(&checker->env, meaning), name->symbol);
  if (binding != NULL && hidden_by(checker, binding, name) == NULL)
    VEC_PUSH(checker->arena, uses->list, (struct use){name->span, *binding});

  const char *cursor = uses->editor->cursor;
  if (cursor == NULL || uses->is_at_name)
    return;
  const char *text = source_at(checker->program->source, name->span.at.line)->text;
  for (int i = name->span.begin; i < name->span.end; i++)
    uses->is_at_name |= text + i == cursor;
  if (uses->is_at_name) {
    uses->wanted = meaning;
    record_scope(checker, uses, name);
  }
}
