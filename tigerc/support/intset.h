/* intset.h - a set of small integers that is emptied, and walked, in time for its members alone
   (Briggs and Torczon's sparse set).  VEC_EACH walks it.  */
#ifndef TIGERC_SUPPORT_INTSET_H
#define TIGERC_SUPPORT_INTSET_H

#include <stdbool.h>

#include "support/vec.h"

struct intset {
  int *at; /* The members.  */
  int count;
  int *place; /* Of each member in AT.  */
};

/* An empty set for members below LIMIT.  */
static inline struct intset intset_new(struct arena *arena, int limit) {
  return (struct intset){NEW_ARRAY(arena, int, limit), 0, NEW_ARRAY(arena, int, limit)};
}

static inline bool intset_has(const struct intset *set, int member) {
  return set->place[member] < set->count && set->at[set->place[member]] == member;
}

static inline void intset_add(struct intset *set, int member) {
  if (!intset_has(set, member)) {
    set->place[member] = set->count;
    set->at[set->count++] = member;
  }
}

static inline void intset_remove(struct intset *set, int member) {
  if (intset_has(set, member)) {
    int last = set->at[--set->count];
    set->at[set->place[member]] = last;
    set->place[last] = set->place[member];
  }
}

#endif
