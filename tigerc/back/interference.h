/* interference.h - the interference graph (Appel, chapter 10).
   Its nodes are the temporaries that are not spilled.  Registers need no nodes of their own: a
   temporary's edges to them are a set of bits.  */
#ifndef TIGERC_BACK_INTERFERENCE_H
#define TIGERC_BACK_INTERFERENCE_H

#include "back/liveness.h"

/* A hash set of temporaries.  */
struct temp_set {
  int *slots; /* 0 where empty.  */
  int count, capacity;
};

struct interference_node {
  bool present; /* Some instruction names it.  */
  register_set forbidden;
  int_vec neighbours;
  /* Those with lower numbers, to look edges up.  One table for all would outgrow the cache.  */
  struct temp_set lower;
  int64_t spill_cost; /* The weight of the instructions that use or define it.  */
};

/* A copy whose two ends might share a register.  */
struct move {
  int from, to;
  int64_t weight;
};

struct interference {
  struct arena *arena;
  int count;
  struct interference_node *nodes; /* By temporary.  */
  VEC(struct move) moves;
};

/* The graph lives in the arena of LIVENESS.  */
struct interference *interference_build(struct liveness *liveness);

/* Either end may be a register.  Adding says whether the edge is new.  */
bool interference_has(const struct interference *graph, int a, int b);
bool interference_add(struct interference *graph, int a, int b);

#endif
