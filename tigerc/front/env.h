/* env.h - what names mean, in scopes that nest (Appel, section 5.1).  */
#ifndef TIGERC_FRONT_ENV_H
#define TIGERC_FRONT_ENV_H

#include "front/absyn.h"

/* Types have one name space; variables and functions share another, but in one dialect.  */
enum space { SPACE_TYPES, SPACE_VALUES, SPACE_FUNCTIONS, SPACE_COUNT };

enum meaning { MEANS_TYPE, MEANS_VARIABLE, MEANS_FUNCTION };

struct binding {
  enum meaning meaning;
  struct name name;
  union {
    struct type_dec *type;
    struct variable *variable;
    struct function *function;
  };
  bool ambiguous;  /* It was declared twice, so its uses are not checked.  */
  bool is_counter; /* It is the variable of a `for'.  */
  int hidden;      /* One more than the index of the binding that this one hides; or 0.  */
};

struct env {
  struct arena *arena;
  enum space of_functions;
  VEC(struct binding) bindings; /* The innermost last.  */
  int *visible;                 /* By symbol and name space; as HIDDEN.  */
};

/* An empty environment for the names that PROGRAM has now.  */
struct env env_new(struct arena *arena, const struct program *program);

enum space space_of(const struct env *env, enum meaning meaning);

/* Null if SYMBOL means nothing in SPACE.  The result goes stale at the next env_bind.  */
struct binding *env_find(const struct env *env, enum space space, const struct symbol *symbol);

void env_bind(struct env *env, struct binding binding);

/* A scope is the number of bindings that there were when it began.  */
static inline int env_begin_scope(const struct env *env) {
  return env->bindings.count;
}

void env_end_scope(struct env *env, int scope);

#endif
