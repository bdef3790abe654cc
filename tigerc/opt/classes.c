/* classes.c - there are few classes of memory, so they go where they tell accesses apart.

   A call can only affect the variables of the functions around the callee: any others that it uses
   belong to activations that begin and end within it.  So variables take classes as a stack does,
   each function's after its parent's.  Fields and elements that nothing assigns need none.  What
   has too many members shares its own classes among them, and leaves the rest to others.  */
#include "opt/classes.h"

/* Gives the first class after those of PROC's variables, which start at BASE.  */
static int classify_variables(const struct optimiser *optimiser, const struct proc *proc,
                              int base) {
  int room = (VARIABLE_CLASSES - base) * 3 / 4;
  int taken = proc->statics.count < room ? proc->statics.count : room;
  if (taken < proc->statics.count)
    optimiser_remark(optimiser, proc->at,
                     "'%s' is optimised less: only %d of the %d variables that it shares with "
                     "nested functions can be told apart",
                     proc->name, taken, proc->statics.count);
  VEC_EACH(access, proc->statics)
    optimiser->unit->accesses.at[access->id]->class =
        taken == 0 ? CLASS_OF_THE_REST : base + access->index % taken;
  return base + taken;
}

/* By the id of an access.  */
static bool *find_assigned(struct arena *arena, const struct unit *unit) {
  bool *assigned = NEW_ARRAY(arena, bool, unit->accesses.count);
  VEC_EACH(proc, unit->procs)
    VEC_EACH(block, proc->blocks)
      VEC_EACH(stm, block->stms)
        if (stm->kind == TREE_MOVE && stm->operands[0]->kind == TREE_MEM)
          assigned[stm->operands[0]->access->id] = true;
  return assigned;
}

/* They go round the classes from FIRST on, as often as it takes.  */
static void classify_members(const struct optimiser *optimiser, const bool *assigned, int first) {
  int taken = 0;
  VEC_EACH(layout, optimiser->unit->layouts) {
    if (layout->count > CLASSES_OF_A_TYPE)
      optimiser_remark(optimiser, layout->at,
                       "type '%s' is optimised less: only %d of its %d fields can be told apart",
                       layout->name, CLASSES_OF_A_TYPE, layout->count);
    int count = 0;
    for (int i = layout->inherited; i < layout->count; i++) {
      int id = layout->members[i]->id;
      if (assigned[id])
        optimiser->unit->accesses.at[id]->class =
            first + (taken + count++ % CLASSES_OF_A_TYPE) % (CLASS_COUNT - first);
    }
    taken += count < CLASSES_OF_A_TYPE ? count : CLASSES_OF_A_TYPE;
  }
}

/* All but those from FIRST up to END.  */
static struct class_set all_but(int first, int end) {
  struct class_set set;
  for (int i = 0; i < COUNT_OF(set.words); i++)
    set.words[i] = UINT64_MAX;
  for (int class = first; class < end; class ++)
    set.words[class / 64] &= ~(UINT64_C(1) << class % 64);
  return set;
}

const struct class_set *assign_classes(const struct optimiser *optimiser, struct arena *arena) {
  proc_vec procs = optimiser->unit->all_procs;
  int *bases = NEW_ARRAY(arena, int, procs.count), *ends = NEW_ARRAY(arena, int, procs.count);
  int end_of_all = FIRST_VARIABLE_CLASS;
  VEC_EACH(proc, procs) {
    bases[proc->id] = proc->parent == NULL ? FIRST_VARIABLE_CLASS : ends[proc->parent->id];
    ends[proc->id] = classify_variables(optimiser, proc, bases[proc->id]);
    if (ends[proc->id] > end_of_all)
      end_of_all = ends[proc->id];
  }
  classify_members(optimiser, find_assigned(arena, optimiser->unit), end_of_all);

  struct class_set *visible = NEW_ARRAY(arena, struct class_set, procs.count);
  for (int id = 0; id < procs.count; id++)
    visible[id] = all_but(bases[id], end_of_all);
  return visible;
}
