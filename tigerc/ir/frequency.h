/* frequency.h - how often a block runs.

   A frequency counts thousandths of a run, so that sharing one out loses little, and is an integer,
   so that every host agrees.  In a proc that a profile has MEASURED it covers all the runs that
   made the profile.  In any other it is an estimate.  Either way, zero means that the block is not
   expected to run.  No frequency is ever needed for the code to be right.  */
#ifndef TIGERC_IR_FREQUENCY_H
#define TIGERC_IR_FREQUENCY_H

#include <stdint.h>
#include <stdio.h>

#include "ir/flowgraph.h"

enum { ONCE = 1000, ESTIMATED_TRIPS = 10 };

/* Arithmetic stops here, far from overflow.  */
#define MOST_FREQUENT (ONCE * INT64_C(1000000000000000))

static inline int64_t frequency_add(int64_t a, int64_t b) {
  return a + b < MOST_FREQUENT ? a + b : MOST_FREQUENT;
}

static inline int64_t frequency_subtract(int64_t a, int64_t b) {
  return a > b ? a - b : 0;
}

static inline int64_t frequency_of_count(int64_t count) {
  return count < MOST_FREQUENT / ONCE ? count * ONCE : MOST_FREQUENT;
}

/* The nearest whole number of runs.  */
static inline int64_t frequency_runs(int64_t frequency) {
  return (frequency + ONCE / 2) / ONCE;
}

/* FREQUENCY * PART / WHOLE, where WHOLE is positive.  It is zero only if the product is.  */
int64_t frequency_scale(int64_t frequency, int64_t part, int64_t whole);

/* For the two labels of a CJUMP.  */
const int64_t *frequency_pair(struct arena *arena, int64_t if_true, int64_t if_false);

/* The estimate for a block within DEPTH loops, in one call.  */
int64_t frequency_at_depth(int depth);

struct proc;

/* Gives each of the BLOCKS of PROC, which is measured, the sum of the ways into it.  */
void frequencies_add_up(struct arena *arena, struct proc *proc);

/* Gives each block of any other PROC an estimate, by the loops of its GRAPH; and with BY_BRANCHES,
   by taking each way out of a branch to be as likely as the others.  */
void frequencies_estimate(struct proc *proc, const struct flowgraph *graph, bool by_branches);

/* How often block N of PROC goes to successor WAY, for any end but a SWITCH.  */
int64_t frequency_of_edge(const struct proc *proc, int n, int way);

/* How many jumps the blocks of PROC, which is measured, take in the order of their traces.  */
int64_t frequency_of_jumps(const struct proc *proc);

#endif
