/* owners.h - which strings of a function may be open, and where they must be sealed.  */
#ifndef TIGERC_OPT_OWNERS_H
#define TIGERC_OPT_OWNERS_H

#include "opt/growth.h"

/* What is known of one value.  */
struct ownership {
  bool may_be_open;   /* A chain that may be so takes its first piece, and grows it.  */
  struct value *home; /* The load or the store of a place that holds it too; or null.  */
  bool stays_home;    /* Of a chain: its home holds its first piece until it is stored.  */
  value_vec sealed;   /* The strings to seal just before it.  */
};

/* By the id of the value, in ARENA.  The chains of SSA have been fused.  */
struct ownership *find_owners(struct arena *arena, const struct ssa *ssa,
                              const struct growth *growth);

#endif
