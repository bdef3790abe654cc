/* inlining.c - chains of inlined calls.  */
#include "ir/inlining.h"

int inlining_add(struct arena *arena, inlining_vec *all, int callee, struct position call) {
  VEC_PUSH(arena, *all, (struct inlining){.callee = callee, .call = call});
  return all->count;
}

/* The calls that were inlined in the callee are copied with its code, each of them once.  */
static int copy_chain(struct arena *arena, inlining_vec *all, int into, int id) {
  if (id == 0)
    return into;
  struct inlining original = *inlining_of(*all, id);
  if (original.copied_into != into) {
    struct position call = original.call;
    call.inlined = copy_chain(arena, all, into, call.inlined);
    original.copy = inlining_add(arena, all, original.callee, call);
    original.copied_into = into;
    *inlining_of(*all, id) = original;
  }
  return original.copy;
}

struct position inlining_move(struct arena *arena, inlining_vec *all, int into,
                              struct position at) {
  if (at.line != 0)
    at.inlined = copy_chain(arena, all, into, at.inlined);
  return at;
}
