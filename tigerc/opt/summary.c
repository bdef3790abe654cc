/* summary.c - facts about the whole program.  */
#include "opt/summary.h"

#include <stdarg.h>

#include "ir/canon.h"
#include "opt/effects.h"
#include "opt/frequency.h"
#include "opt/pressure.h"

void optimiser_remark(const struct optimiser *optimiser, struct position at, const char *format,
                      ...) {
  if (optimiser->remarks == NULL)
    return;
  const struct source *file = source_at(optimiser->unit->source, at.line);
  fprintf(optimiser->remarks, "%s:%d:%d: note: ", file->name,
          at.line > 0 ? at.line - file->lines_before : 1, at.line > 0 ? at.column : 1);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(optimiser->remarks, format, arguments);
  va_end(arguments);
  fputc('\n', optimiser->remarks);
}

bool is_worth_repeats(const struct ssa *ssa) {
  struct summary *summary = summary_of(ssa->optimiser, ssa->proc);
  if (ssa->value_count > LARGEST_TO_REPEAT && !summary->too_large) {
    summary->too_large = true;
    optimiser_remark(ssa->optimiser, ssa->proc->at,
                     "'%s' goes through each pass only once: it has more than %d values",
                     ssa->proc->name, LARGEST_TO_REPEAT);
  }
  return !summary->too_large;
}

static void expect_many_calls(struct proc *proc) {
  if (!proc->measured)
    proc->frequency = frequency_at_depth(1);
}

/* A function is taken to be called once, unless it is recursive or some loop leads to it.  Callers
   come first.  */
static void estimate_calls(const struct unit *unit) {
  for (int i = unit->procs.count - 1; i >= 0; i--) {
    struct proc *proc = unit->procs.at[i];
    const struct call_node *calls = calls_of(&unit->calls, proc);
    if (proc->measured)
      continue;
    if (calls->recursive)
      expect_many_calls(proc);
    if (proc->frequency == 0)
      proc->frequency = ONCE;
    VEC_EACH(callee, calls->callees)
      if (proc->frequency > ONCE)
        expect_many_calls(callee);
  }
}

static void count_calls(struct optimiser *optimiser, const struct proc *proc,
                        const struct flowgraph *graph) {
  VEC_EACH(n, graph->order)
    VEC_EACH(stm, proc->blocks.at[n]->stms)
      for (int i = 0; i < stm->count; i++) {
        const struct tree_exp *e = stm->operands[i];
        if (e->kind != TREE_CALL || e->callee->proc == NULL)
          continue;
        summary_of(optimiser, e->callee->proc)->call_sites++;
        if (proc->measured ? proc->blocks.at[n]->frequency > ONCE : graph->nodes[n].loop != NO_NODE)
          expect_many_calls(e->callee->proc);
      }
}

static void survey(struct optimiser *optimiser, const struct proc *proc) {
  struct arena scratch = {0};
  const struct flowgraph *graph = blocks_flowgraph(&scratch, proc);
  struct summary *summary = summary_of(optimiser, proc);
  VEC_EACH(n, graph->order)
    summary->too_deep |= graph->nodes[n].loop_depth > DEEPEST_OPTIMISED_LOOP;
  VEC_EACH(block, proc->blocks)
    if (block->frequency > optimiser->hottest)
      optimiser->hottest = block->frequency;
  if (summary->too_deep)
    optimiser_remark(optimiser, proc->at, "'%s' is not optimised: its loops nest more than %d deep",
                     proc->name, DEEPEST_OPTIMISED_LOOP);
  if (calls_of(&optimiser->unit->calls, proc)->component != NOT_REACHED)
    count_calls(optimiser, proc, graph);
  arena_free(&scratch);
}

struct optimiser *optimiser_new(struct unit *unit, FILE *remarks) {
  struct optimiser *optimiser = NEW(unit->arena, struct optimiser);
  optimiser->unit = unit;
  optimiser->remarks = remarks;
  optimiser->summaries = NEW_ARRAY(unit->arena, struct summary, unit->all_procs.count);
  callgraph_analyse(&unit->calls, true);
  unit->procs = unit->calls.bottom_up;
  VEC_EACH(proc, unit->all_procs)
    survey(optimiser, proc);
  prove_effects(optimiser);
  estimate_calls(unit);
  return optimiser;
}

void optimiser_finish(struct ssa *ssa) {
  struct summary *summary = summary_of(ssa->optimiser, ssa->proc);
  summary->finished = true;
  summary->size = ssa_size(ssa->blocks);
  if (summary->size <= INLINE_NESTED)
    summary->frame_words = estimate_frame(ssa);
}

static void find_calls(struct callgraph *graph, const struct ssa *ssa) {
  struct call_node *node = calls_of(graph, ssa->proc);
  *node = (struct call_node){.proc = ssa->proc};
  VEC_EACH(block, ssa->blocks)
    VEC_EACH(value, block->values) {
      if (does(value, OPERATION_CALLS))
        callgraph_add_call(graph, ssa->proc, value->callee);
      node->collects |= does(value, OPERATION_ALLOCATES);
    }
}

void optimiser_prune(struct optimiser *optimiser) {
  struct unit *unit = optimiser->unit;
  VEC_EACH(proc, unit->procs)
    if (summary_of(optimiser, proc)->ssa != NULL) {
      find_calls(&unit->calls, summary_of(optimiser, proc)->ssa);
      ssa_find_frequencies(summary_of(optimiser, proc)->ssa); /* Less the calls inlined.  */
    }
  callgraph_analyse(&unit->calls, true);
  VEC_EACH(proc, unit->procs)
    if (calls_of(&unit->calls, proc)->component == NOT_REACHED &&
        summary_of(optimiser, proc)->ssa != NULL)
      ssa_free(summary_of(optimiser, proc)->ssa);
  unit->procs = unit->calls.bottom_up;
}

struct activity activity_of(ssa_block_vec blocks) {
  struct activity activity = {0};
  VEC_EACH(block, blocks)
    VEC_EACH(value, block->values) {
      if (does(value, OPERATION_WRITES))
        classes_add(&activity.writes, value->access);
      if (!does(value, OPERATION_CALLS))
        continue;
      activity.calls = true;
      classes_unite(&activity.writes, &call_effects(value->callee)->writes);
      classes_unite(&activity.calls_touch, &call_effects(value->callee)->touches);
    }
  return activity;
}
