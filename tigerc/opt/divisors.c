/* divisors.c - how far a divisor is invariant.  A static counts too where licm has left its load,
   as in a loop with calls, since what is worked out from it costs more than a slot.  */
#include "opt/divisors.h"

static const struct activity *activity_in(struct loop_writes *writes, const struct loop *loop) {
  struct arena *arena = &writes->ssa->analysis;
  if (writes->of == NULL)
    writes->of = NEW_ARRAY(arena, const struct activity *, writes->ssa->blocks.count);
  if (writes->of[loop->header->id] == NULL) {
    struct activity activity = activity_of(loop->blocks);
    writes->of[loop->header->id] = arena_copy(arena, &activity, sizeof activity);
  }
  return writes->of[loop->header->id];
}

static bool is_steady(struct loop_writes *writes, const struct loop *loop,
                      const struct value *value) {
  return !loop_holds(loop, value->block) ||
         (is_static_load(value) && !may_change(activity_in(writes, loop), value->access));
}

const struct loop *steady_loop(struct loop_writes *writes, const struct value *division) {
  const struct loop *found = NULL;
  for (const struct loop *loop = division->block->loop;
       loop != NULL && is_steady(writes, loop, division->args.at[1]); loop = loop->outer)
    found = loop;
  return found;
}

struct value *steady_divisor(const struct cursor *c, const struct loop *loop,
                             const struct value *division) {
  struct value *divisor = division->args.at[1];
  return loop_holds(loop, divisor->block) ? ssa_load(c, divisor->access, NULL, NULL) : divisor;
}
