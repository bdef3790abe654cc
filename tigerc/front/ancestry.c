/* ancestry.c - who descends from whom among classes (Appel, section 14.4).

   Besides its parent, each class has one more ancestor to leap to.  The leaps have the lengths of
   skew-binary digits (Myers), so that any ancestor is logarithmically many steps away.  */
#include "front/types.h"

void type_extend(struct type *class, const struct type *parent) {
  const struct type *once = parent->leap, *twice = once == NULL ? NULL : once->leap;
  class->parent = parent;
  class->depth = parent->depth + 1;
  class->leap =
      twice != NULL && parent->depth - once->depth == once->depth - twice->depth ? twice : parent;
}

static const struct type *ancestor_at(const struct type *class, int depth) {
  while (class->depth > depth)
    class = class->leap->depth >= depth ? class->leap : class->parent;
  return class;
}

bool type_descends(const struct type *class, const struct type *ancestor) {
  return ancestor_at(class, ancestor->depth) == ancestor;
}

const struct type *type_nearest_ancestor(const struct type *a, const struct type *b) {
  a = ancestor_at(a, b->depth);
  b = ancestor_at(b, a->depth);
  while (a != b) {
    bool may_leap = a->leap != b->leap;
    a = may_leap ? a->leap : a->parent;
    b = may_leap ? b->leap : b->parent;
  }
  return a;
}
