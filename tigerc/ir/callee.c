/* callee.c - what a call may do.  */
#include "ir/callee.h"

/* clang-format off */
#define EVERY_CLASS {{[0 ... CLASS_COUNT / 64 - 1] = UINT64_MAX}}
/* clang-format on */

static const struct call_effects worst = {.collects = true,
                                          .calls_back = true,
                                          .impure = true,
                                          .writes = EVERY_CLASS,
                                          .touches = EVERY_CLASS};

const struct call_effects *call_effects(const struct callee *callee) {
  return callee->proved != NULL ? callee->proved : &worst;
}

struct call_effects *callee_prove(struct arena *arena, struct callee *callee) {
  if (callee->proved == NULL)
    callee->proved = arena_copy(arena, &worst, sizeof worst);
  return callee->proved;
}

struct callee callee_in_library(struct arena *arena, enum library_id id) {
  const struct library_routine *routine = &library[id];
  bool gives_pointer = routine->result == LIBRARY_STRING || routine->result == LIBRARY_OBJECT;
  struct callee callee = {.id = id,
                          .name = routine->name,
                          .result = gives_pointer ? VALUE_POINTER : VALUE_INT,
                          .routine = routine};
  struct call_effects *effects = callee_prove(arena, &callee);
  effects->collects = (routine->flags & LIBRARY_ALLOCATES) != 0;
  effects->calls_back = false;
  effects->impure = (routine->flags & LIBRARY_PURE) == 0;
  if ((routine->flags & LIBRARY_USES_MEMORY) == 0)
    effects->writes = effects->touches = (struct class_set){0};
  return callee;
}
