/* captures.h - which functions can outlive the frames around them, and what they must take along
   (Appel, sections 15.2 and 15.5).

   A function is detached if it is a value or a member, or if detached code calls it from within.
   Such a function has no static link.  The outer variables that it needs are in an environment, a
   record that is made where the function is declared.  Functions that lead to each other share one.

     function counter(step: int): () -> int =      next and add are detached.
       let var n := 0                              The environment of add holds step and n,
           function add() = n := n + step          and that of next holds n and add's environment.
           function next(): int = (add(); n)       n is assigned, so both hold a cell for it.
       in next end                                                                              */
#ifndef TIGERC_TRANSLATE_CAPTURES_H
#define TIGERC_TRANSLATE_CAPTURES_H

#include "front/extensions.h"

/* What detached code can name, as one number: a variable by its id, and after those the environment
   of each group.  */
typedef int holder;

struct group {
  int rank; /* A group comes after those whose environments it holds.  */
  holder environment;
  const struct function *parent; /* The one that declares it.  */
  int_vec captured;              /* Ascending holders.  With none, it has no environment.  */
};

/* A function as a value.  One of the library or of C is a new one wherever it is named.  */
struct function_value {
  const struct function *function;
  const struct exp *taken; /* The first place.  */
};

struct captures {
  const struct program *program;
  struct group *groups; /* By rank; not all are in use.  */
  int group_count;
  int *ranks;                       /* By function; then two for each class.  */
  const struct function **contexts; /* By function: the innermost detached one around, or itself. */
  bool *is_global;                  /* By variable: it lasts as long as the program, and is used. */
  bool *is_captured;                /* By variable.  */
  bool *is_made;                    /* By class: some `new' names it.  */
  VEC(struct function_value) values; /* By the NUMBER of an EXTENSION_FUNCTION.  */
};

/* It is fatal if the environments would be too large.  */
struct captures find_captures(struct arena *arena, const struct program *program);

static inline bool is_detached(const struct captures *c, const struct function *function) {
  return c->contexts[function->id] == function;
}

/* A class has two groups, so that an object keeps nothing alive that only initialisers need.  */
struct group *group_of(const struct captures *c, const struct function *function);
struct group *constructor_group(const struct captures *c, const struct class *class);
struct group *methods_group(const struct captures *c, const struct class *class);

/* Null if it is a variable.  */
static inline struct group *group_held(const struct captures *c, holder held) {
  int variables = c->program->variables.count;
  return held < variables ? NULL : &c->groups[held - variables];
}

/* The detached function in which HELD is declared, or null.  */
const struct function *context_of(const struct captures *c, holder held);

/* Where GROUP has HELD, which it must.  */
int capture_index(const struct group *group, holder held);

#endif
