/* summary.c - facts about the whole program.  They are found once, before any function is changed:
   optimising never makes a function do more than a caller could tell before.  */
#include "opt/summary.h"

#include "ir/callgraph.h"
#include "ir/canon.h"

void classes_unite(struct class_set *set, const struct class_set *more) {
  for (int i = 0; i < COUNT_OF(set->words); i++)
    set->words[i] |= more->words[i];
}

static void note_exp(struct summary *summary, const struct tree_exp *e) {
  if (e->kind == TREE_MEM && !access_is_immutable(e->access))
    classes_add(&summary->touches, e->access);
  if (e->kind == TREE_ALLOC || (e->kind == TREE_CALL && e->callee->routine != NULL &&
                                (e->callee->routine->flags & LIBRARY_PURE) == 0))
    summary->pure = false;
  for (int i = 0; i < e->count; i++)
    note_exp(summary, e->operands[i]);
}

static void note_stm(struct optimiser *optimiser, struct summary *summary,
                     const struct tree_stm *stm, bool in_loop) {
  if (stm->kind == TREE_MOVE && stm->operands[0]->kind == TREE_MEM)
    classes_add(&summary->writes, stm->operands[0]->access);
  for (int i = 0; i < stm->count; i++) {
    const struct tree_exp *e = stm->operands[i];
    note_exp(summary, e);
    if (e->kind == TREE_CALL && e->callee->proc != NULL) {
      summary_of(optimiser, e->callee->proc)->call_sites++;
      summary_of(optimiser, e->callee->proc)->hot |= in_loop;
    }
  }
}

static void note_own_code(struct optimiser *optimiser, const struct proc *proc) {
  struct arena scratch = {0};
  const struct flowgraph *graph = blocks_flowgraph(&scratch, proc);
  struct summary *summary = summary_of(optimiser, proc);
  summary->pure = true;
  VEC_EACH(n, graph->order)
    VEC_EACH(stm, proc->blocks.at[n]->stms)
      note_stm(optimiser, summary, stm, graph->nodes[n].loop != NO_NODE);
  arena_free(&scratch);
}

/* A call can only affect the variables of the functions around the callee.  Any others that it
   uses belong to activations that begin and end within it.  */
static struct class_set *find_visible(struct arena *arena, const struct unit *unit) {
  const struct program *program = unit->program;
  struct class_set *visible = NEW_ARRAY(arena, struct class_set, program->functions.count);
  struct class_set *own = NEW_ARRAY(arena, struct class_set, program->functions.count);
  struct class_set variables = {0};
  VEC_EACH(variable, program->variables) {
    const struct access *access = unit->variables[variable->id];
    if (access != NULL && access->id < OWN_CLASSES) {
      classes_add(&own[variable->owner->id], access);
      classes_add(&variables, access);
    }
  }
  for (int i = 0; i < COUNT_OF(variables.words); i++)
    visible[0].words[i] = ~variables.words[i];
  VEC_EACH(function, program->functions)
    if (function->parent != NULL) {
      visible[function->id] = visible[function->parent->id];
      classes_unite(&visible[function->id], &own[function->parent->id]);
    }
  return visible;
}

static void add_summary(struct summary *sum, const struct summary *part) {
  classes_unite(&sum->writes, &part->writes);
  classes_unite(&sum->touches, &part->touches);
  sum->pure &= part->pure;
}

/* MEMBERS call each other, and all else that they call is done.  */
static void close_component(struct optimiser *optimiser, proc_vec members,
                            const struct class_set *visible) {
  struct summary sum = {.pure = true};
  VEC_EACH(member, members) {
    add_summary(&sum, summary_of(optimiser, member));
    VEC_EACH(callee, member->callees)
      add_summary(&sum, summary_of(optimiser, callee));
  }
  VEC_EACH(member, members) {
    struct summary *summary = summary_of(optimiser, member);
    summary->pure = sum.pure;
    for (int i = 0; i < COUNT_OF(sum.writes.words); i++) {
      summary->writes.words[i] = sum.writes.words[i] & visible[member->source->id].words[i];
      summary->touches.words[i] = sum.touches.words[i] & visible[member->source->id].words[i];
      summary->pure &= summary->touches.words[i] == 0;
    }
  }
}

struct optimiser *optimiser_new(struct unit *unit) {
  struct optimiser *optimiser = NEW(unit->arena, struct optimiser);
  optimiser->unit = unit;
  optimiser->summaries = NEW_ARRAY(unit->arena, struct summary, unit->program->functions.count);
  callgraph_analyse(unit, true);
  proc_vec procs = unit->procs = unit->bottom_up;
  VEC_EACH(proc, procs)
    note_own_code(optimiser, proc);

  struct arena scratch = {0};
  const struct class_set *visible = find_visible(&scratch, unit);
  for (int first = 0, count; first < procs.count; first += count) {
    for (count = 1; first + count < procs.count && procs.at[first + count]->component == first;)
      count++;
    close_component(optimiser, (proc_vec){procs.at + first, count, count}, visible);
  }
  arena_free(&scratch);

  for (int i = procs.count - 1; i >= 0; i--) {
    struct summary *summary = summary_of(optimiser, procs.at[i]);
    summary->hot |= procs.at[i]->recursive;
    VEC_EACH(callee, procs.at[i]->callees)
      summary_of(optimiser, callee)->hot |= summary->hot;
  }
  return optimiser;
}

void optimiser_finish(struct ssa *ssa) {
  struct summary *summary = summary_of(ssa->optimiser, ssa->proc);
  summary->finished = true;
  summary->size = ssa_size(ssa->blocks);
}

static void find_calls(struct unit *unit, const struct ssa *ssa) {
  struct proc *proc = ssa->proc;
  proc->callees = (proc_vec){0};
  proc->allocates = false;
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values) {
      if (value->op == SSA_CALL && value->callee->proc != NULL)
        VEC_PUSH(unit->arena, proc->callees, value->callee->proc);
      else
        proc->allocates |=
            value->op == SSA_ALLOC || (value->op == SSA_CALL && callee_may_collect(value->callee));
    }
}

void optimiser_prune(struct optimiser *optimiser) {
  struct unit *unit = optimiser->unit;
  VEC_EACH(proc, unit->procs) {
    find_calls(unit, summary_of(optimiser, proc)->ssa);
    proc->component = -1;
  }
  callgraph_analyse(unit, true);
  VEC_EACH(proc, unit->procs)
    if (proc->component < 0)
      ssa_free(summary_of(optimiser, proc)->ssa);
  unit->procs = unit->bottom_up;
}

void optimiser_give_up(struct optimiser *optimiser) {
  VEC_EACH(proc, optimiser->unit->procs)
    if (summary_of(optimiser, proc)->ssa != NULL)
      ssa_free(summary_of(optimiser, proc)->ssa);
}

struct activity activity_of(const struct ssa *ssa, ssa_block_vec blocks) {
  struct activity activity = {0};
  VEC_EACH(block, blocks)
    VEC_EACH(value, block->values) {
      if (value->op == SSA_STORE)
        classes_add(&activity.writes, value->access);
      if (value->op != SSA_CALL)
        continue;
      activity.calls = true;
      if (value->callee->proc != NULL) {
        const struct summary *summary = summary_of(ssa->optimiser, value->callee->proc);
        classes_unite(&activity.writes, &summary->writes);
        classes_unite(&activity.calls_touch, &summary->touches);
      }
    }
  return activity;
}

bool is_hot(const struct ssa *ssa, const struct ssa_block *block) {
  return !block->rare && (block->loop != NULL || summary_of(ssa->optimiser, ssa->proc)->hot);
}
