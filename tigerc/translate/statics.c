/* statics.c - the optimiser's method of nesting: every variable that escapes is static.

   That works because a nested function only ever sees the latest activation of its parent: one that
   could outlive it has been detached (captures.h).  A recursive parent saves its statics on entry
   and puts them back when it returns.  Nothing is passed at a call, so any can be inlined.  */
#include "translate/nesting.h"

static struct tree_exp *reach(struct lowering *l, struct tree_builder *b,
                              const struct variable *variable) {
  return tree_mem(b, placement_of(l, variable)->access, NULL, NULL);
}

/* A function that is not recursive has nothing to put back, but lets go of its pointers.  */
static void wrap(struct lowering *l, struct tree_builder *b, struct wrapping *wrapping) {
  if (b->proc->parent == NULL)
    return;
  VEC_EACH(access, b->proc->statics) {
    struct tree_exp *place = tree_mem(b, access, NULL, NULL);
    if (calls_of(&l->unit->calls, b->proc)->recursive) {
      struct tree_exp *saved = tree_temp(b, tree_new_temp(b, access->value));
      VEC_PUSH(b->arena, wrapping->entry, tree_move(b, saved, place));
      VEC_PUSH(b->arena, wrapping->exit, tree_move(b, place, saved));
    } else if (access->value == VALUE_POINTER) {
      VEC_PUSH(b->arena, wrapping->exit, tree_move(b, place, tree_nil(b)));
    }
  }
}

const struct nesting nesting_by_statics = {.place = PLACE_STATIC, .reach = reach, .wrap = wrap};
