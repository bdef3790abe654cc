/* algebra.h - identities that hold of one instruction and those that feed it.  Integers wrap.  */
#ifndef TIGERC_OPT_ALGEBRA_H
#define TIGERC_OPT_ALGEBRA_H

#include "opt/ssa.h"

enum truth { NEVER, ALWAYS, SOMETIMES };

static inline enum truth truth_of(bool holds) {
  return holds ? ALWAYS : NEVER;
}

/* Whether LEFT stands in RELOP to RIGHT, by what they are alone.  */
enum truth compare_values(enum relop relop, const struct value *left, const struct value *right);

/* Whether VALUE is a power of two that a loop doubles.  Once it wraps, it is the smallest integer,
   and then zero.  */
bool is_doubling_bit(const struct value *value);

/* The comparison that a check makes: LEFT RELOP RIGHT holds if it passes.  */
struct comparison {
  enum relop relop;
  struct value *left, *right;
};

struct comparison comparison_of(struct ssa *ssa, const struct value *check_or_branch);

/* Rewrites the comparison of a branch or a select in its simplest form.  */
void simplify_comparison(struct ssa *ssa, struct value *value);

/* Something simpler that VALUE equals, with any new instructions added at the cursor; or null.
   VALUE may be put in a canonical form on the way.  */
struct value *simplify(const struct cursor *c, struct value *value);

#endif
