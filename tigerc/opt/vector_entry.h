/* vector_entry.h - the code before a vectorised loop, while it is being written.  */
#ifndef TIGERC_OPT_VECTOR_ENTRY_H
#define TIGERC_OPT_VECTOR_ENTRY_H

#include "opt/vector_plan.h"

struct entry {
  struct cursor c;
  struct vector_plan *plan;
  const struct kernel *kernel;
  struct ssa_block *scalar; /* Where a failed test goes.  */
  struct value *count;      /* Of the iterations to be offered.  */
  struct value *delay;      /* How many must run one by one before them, if that is positive.  */
};

/* These are in vector_tests.c.  */

void entry_require(struct entry *e, enum relop relop, struct value *left, struct value *right);
struct value *entry_plus(struct entry *e, struct value *value, int64_t constant);

/* VALUE, which is fixed or linear, as of the first iteration to be offered.  */
struct value *entry_value(struct entry *e, struct value *value);

/* Argument N of a load or a store, in the same way; null if it takes none.  */
struct value *entry_address(struct entry *e, const struct value *access, int n);

/* What the fixed place of ACCESS holds.  */
struct value *entry_load(struct entry *e, const struct value *access);

/* Whether some iterations may be unsafe in a loop that is not about to fail.  */
bool entry_has_obstacles(const struct vector_plan *plan);

/* Sets the delay and lessens the count, to steer round those.  Safety does not rest on this.  */
void entry_avoid_obstacles(struct entry *e);

void entry_require_safety(struct entry *e);

#endif
