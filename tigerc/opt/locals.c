/* locals.c - a variable is static only because nested functions use it.  Once its owner calls none
   of those any more, it can be an ordinary value again.  */
#include "opt/passes.h"

#include "opt/rename.h"

void free_locals(struct ssa *ssa) {
  struct activity activity = activity_of(ssa->blocks);
  int variables[OWN_CLASSES] = {0}; /* By access id, plus one.  */
  VEC_EACH(access, ssa->proc->statics)
    if (access->id < OWN_CLASSES && !classes_have(&activity.calls_touch, access))
      variables[access->id] = 1 + ssa_new_variable(ssa, access->value, access->name);
  if (ssa->variables.count == 0)
    return;
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if ((value->op == SSA_LOAD || value->op == SSA_STORE) && value->access->id < OWN_CLASSES &&
          variables[value->access->id] != 0)
        ssa_divert(ssa, value, variables[value->access->id] - 1);
  ssa_rename(ssa);
}
