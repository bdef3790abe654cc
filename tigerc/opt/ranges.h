/* ranges.h - what is known of each value at each point: an interval, and other values that bound
   it.  It learns from definitions, branches, checks and induction variables, in one walk.
   Integers wrap, so arithmetic teaches nothing unless the intervals show that it does not.  */
#ifndef TIGERC_OPT_RANGES_H
#define TIGERC_OPT_RANGES_H

#include "opt/algebra.h"

/* For a pointer, 0 is nil and 1 stands for any object.  */
struct range {
  int64_t low, high;
};

/* Whether all of RANGE is from 0 to below twice the positive MODULUS.  */
static inline bool is_below_twice(struct range range, int64_t modulus) {
  return range.low >= 0 && range.high / 2 < modulus;
}

struct ranges;

/* Calls VISIT for each instruction, the ends of blocks included, in order and before learning from
   it.  VISIT may add instructions at the cursor, replace the one that it is given or change it to
   an equal one, but may not change edges.  */
typedef void range_visitor(void *data, struct ranges *ranges, const struct cursor *c,
                           struct value *value);
void walk_with_ranges(struct ssa *ssa, range_visitor *visit, void *data);

struct range range_of(const struct ranges *ranges, const struct value *value);
enum truth ranges_decide(struct ranges *ranges, struct comparison test);

/* Says that VALUE is the length of an array or a string.  */
void assume_length(struct ranges *ranges, const struct value *value);

#endif
