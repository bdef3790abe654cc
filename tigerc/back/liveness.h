/* liveness.h - which temporaries may still be read (Appel, chapter 10).
   Feeds the interference graph, the sharing of slots and the collector's frame maps.  */
#ifndef TIGERC_BACK_LIVENESS_H
#define TIGERC_BACK_LIVENESS_H

#include "back/assem.h"
#include "support/intset.h"

struct liveness {
  const struct assem_fn *fn;
  struct arena *arena;
  int_vec *in; /* By block, in no order.  */
  char *stale; /* By block: a successor's set has grown since its own was computed.  */
  struct intset live;
};

/* The result lives in ARENA and goes stale when FN changes.  */
struct liveness *liveness_compute(struct arena *arena, const struct assem_fn *fn);

/* The same in steps: all sets start empty, and each iteration says whether another is needed.  */
struct liveness *liveness_start(struct arena *arena, const struct assem_fn *fn);
bool liveness_iterate(struct liveness *liveness);

/* To walk a block backward: this sets LIVE to what is live out of it...  */
void liveness_at_end(struct liveness *liveness, int block);
/* ...and these take LIVE from after an instruction, or one with these EFFECTS, to before it.  */
void liveness_step_over(struct liveness *liveness, const struct instr *instr);
void liveness_step_back(struct liveness *liveness, const struct effects *effects);

#endif
