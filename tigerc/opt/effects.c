/* effects.c - what a call does is what its callee does, and all that that calls.  */
#include "opt/effects.h"

#include "ir/canon.h"
#include "opt/classes.h"

static void add_call(struct call_effects *sum, const struct callee *callee) {
  const struct call_effects *effects = call_effects(callee);
  classes_unite(&sum->writes, &effects->writes);
  classes_unite(&sum->touches, &effects->touches);
  sum->impure |= effects->impure;
}

static void add_exp(struct call_effects *sum, const struct tree_exp *e) {
  switch (e->kind) {
  case TREE_MEM:
    if (!access_is_immutable(e->access))
      classes_add(&sum->touches, e->access);
    break;
  case TREE_CALL:
    if (e->callee->proc == NULL)
      add_call(sum, e->callee);
    break;
  case TREE_ALLOC: sum->impure = true; break;
  case TREE_CONST:
  case TREE_NAME:
  case TREE_NAMED:
  case TREE_TEMP:
  case TREE_FP:
  case TREE_BINOP:
  case TREE_SELECT:
  case TREE_CHAR: break;
  case TREE_ESEQ: internal_error("prove_effects: an ESEQ in a basic block");
  }
  for (int i = 0; i < e->count; i++)
    add_exp(sum, e->operands[i]);
}

/* All but the calls of procs.  */
static void add_own_code(struct call_effects *sum, const struct proc *proc) {
  struct arena scratch = {0};
  const struct flowgraph *graph = blocks_flowgraph(&scratch, proc);
  VEC_EACH(n, graph->order)
    VEC_EACH(stm, proc->blocks.at[n]->stms) {
      if (stm->kind == TREE_MOVE && stm->operands[0]->kind == TREE_MEM)
        classes_add(&sum->writes, stm->operands[0]->access);
      for (int i = 0; i < stm->count; i++)
        add_exp(sum, stm->operands[i]);
    }
  arena_free(&scratch);
}

/* MEMBERS call each other, and all else that they call is done.  */
static void prove_component(struct unit *unit, proc_vec members, const struct class_set *visible) {
  struct call_effects sum = {0};
  VEC_EACH(member, members) {
    const struct call_node *calls = calls_of(&unit->calls, member);
    add_own_code(&sum, member);
    VEC_EACH(callee, calls->callees)
      if (calls_of(&unit->calls, callee)->component != calls->component)
        add_call(&sum, callee->callee);
  }
  VEC_EACH(member, members) {
    struct call_effects *effects = callee_prove(unit->arena, member->callee);
    if (effects->calls_back)
      continue;
    effects->impure = sum.impure;
    for (int i = 0; i < COUNT_OF(sum.writes.words); i++) {
      effects->writes.words[i] = sum.writes.words[i] & visible[member->id].words[i];
      effects->touches.words[i] = sum.touches.words[i] & visible[member->id].words[i];
      effects->impure |= effects->touches.words[i] != 0;
    }
  }
}

void prove_effects(const struct optimiser *optimiser) {
  struct unit *unit = optimiser->unit;
  struct arena scratch = {0};
  const struct class_set *visible = assign_classes(optimiser, &scratch);
  proc_vec procs = unit->procs;
  for (int first = 0, end; first < procs.count; first = end) {
    end = first + 1;
    while (end < procs.count && calls_of(&unit->calls, procs.at[end])->component == first)
      end++;
    prove_component(unit, (proc_vec){procs.at + first, end - first, 0}, visible);
  }
  arena_free(&scratch);
}
