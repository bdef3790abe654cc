/* locals.c - a variable is static only because nested functions use it.  Once its owner calls none
   of those any more, it can be an ordinary value again.  */
#include "opt/passes.h"

#include "opt/rename.h"

static bool is_own_static(const struct proc *proc, const struct access *access) {
  return access->index < proc->statics.count && proc->statics.at[access->index] == access;
}

void free_locals(struct ssa *ssa) {
  const struct proc *proc = ssa->proc;
  struct activity activity = activity_of(ssa->blocks);
  int *variables = NEW_ARRAY(&ssa->analysis, int, proc->statics.count); /* Each plus one.  */
  VEC_EACH(access, proc->statics)
    if (ssa->variables.count < MOST_FREED_LOCALS && !classes_have(&activity.calls_touch, access))
      variables[access->index] = 1 + ssa_new_variable(ssa, access->value, access->name);
  if (ssa->variables.count == 0)
    return;
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values)
      if (does(value, OPERATION_READS | OPERATION_WRITES) && is_own_static(proc, value->access) &&
          variables[value->access->index] != 0)
        ssa_divert(ssa, value, variables[value->access->index] - 1);
  ssa_rename(ssa);
}
