/* orders.c - the orders among passes that matter, and the check that a schedule keeps them.  */
#include "core/schedule.h"

#include <string.h>

/* Every run of EARLIER comes before every run of LATER.  */
static const struct order {
  enum pass_id earlier, later;
  const char *reason;
} orders[] = {
    {PASS_INLINE, PASS_LOCALS, "only inlining frees a variable"},
    {PASS_INLINE, PASS_FLATTEN, "a copy must take its arguments as its caller gives them"},
    {PASS_FLATTEN, PASS_TAILCALL, "a tail call would hide where its records go"},
    {PASS_RECURSION, PASS_TAILCALL, "a copy of a tail call would leave its caller"},
    {PASS_INLINE, PASS_TAILCALL, "a copy of a tail call would leave its caller"},
    {PASS_TAILREC, PASS_TAILCALL, "a loop is better than a jump to the entry"},
    {PASS_CHECKS, PASS_DIVIDE, "ranges learn nothing from shifts and high products"},
    {PASS_SIGNS, PASS_DIVIDE, "the test of a sign only serves what ranges then show"},
    {PASS_VERSIONS, PASS_COLUMNS, "the checks that need no search go first"},
    {PASS_REMAINDER, PASS_DIVIDE, "a guess needs to see the remainders by constants"},
    {PASS_DIVIDE, PASS_POWERS, "a quotient and its remainder are shared only within a block"},
    {PASS_RECIPROCAL, PASS_POWERS, "a multiplication serves every divisor, with no test"},
    {PASS_CHECKS, PASS_SWITCH, "ranges learn nothing from a jump through a table"},
    {PASS_LICM, PASS_APPEND, "the length of an open string must be read where it is"},
    {PASS_RECURSION, PASS_APPEND, "a copy of a function would not know who holds its strings"},
    {PASS_APPEND, PASS_TAILCALL, "a result may have to be sealed"},
    {PASS_KEYWORDS, PASS_SLICES, "a comparison of slices is not expanded"},
    {PASS_CHECKS, PASS_BYTESETS, "ranges learn nothing from a table"},
    {PASS_BYTESETS, PASS_SWITCH, "a jump through a table hides the tests"},
    {PASS_THREAD, PASS_SELECT, "a conditional move hides a branch"},
    {PASS_DIVIDE, PASS_VECTORISE, "a kernel cannot divide"},
    {PASS_VECTORISE, PASS_BYTESETS, "a kernel cannot read a table"},
    {PASS_VECTORISE, PASS_FORWARD, "a kernel cannot keep a sum in two places"},
    {PASS_VECTORISE, PASS_CARRY, "a kernel cannot keep a sum in two places"},
    {PASS_VERSIONS, PASS_BULK, "only a loop without checks can be handed to the runtime"},
    {PASS_GVN, PASS_BULK, "a call that writes memory would end what is known of all of it"},
    {PASS_GVN, PASS_BARRIERS, "nothing may change once a store is known to need no barrier"},
    {PASS_LICM, PASS_BARRIERS, "nothing may change once a store is known to need no barrier"},
};

static const char *label_of(const struct pass_run *step) {
  return step->label != NULL ? step->label : passes[step->pass].name;
}

static void verify_pair(const struct pass_run *first, const struct pass_run *second) {
  if (strcmp(label_of(first), label_of(second)) == 0)
    internal_error("two steps are called '%s'", label_of(first));
  for (int i = 0; i < COUNT_OF(orders); i++)
    if (orders[i].later == first->pass && orders[i].earlier == second->pass)
      internal_error("'%s' must come before '%s': %s", label_of(second), label_of(first),
                     orders[i].reason);
}

void schedule_verify(const struct pass_run *steps, int count) {
  for (int second = 0; second < count; second++)
    for (int first = 0; first < second; first++)
      verify_pair(&steps[first], &steps[second]);
}
