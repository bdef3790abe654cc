/* callgraph.c - Tarjan's strongly connected components, without recursion: a chain of calls may be
   as long as the program.  */
#include "ir/callgraph.h"

struct visit {
  int number; /* In order of discovery, from 1.  */
  int low;    /* The least number of an open proc that it is known to reach.  */
  int next_callee;
  bool open; /* Discovered, but not yet in a component.  */
};

struct search {
  struct unit *unit;
  struct arena scratch;
  struct visit *visits;
  proc_vec path, open;
  int discovered;
};

static struct visit *visit_of(struct search *s, const struct proc *proc) {
  return &s->visits[proc->source->id];
}

static void discover(struct search *s, struct proc *proc) {
  s->discovered++;
  *visit_of(s, proc) = (struct visit){.number = s->discovered, .low = s->discovered, .open = true};
  VEC_PUSH(&s->scratch, s->path, proc);
  VEC_PUSH(&s->scratch, s->open, proc);
}

static void close_component(struct search *s, const struct proc *root) {
  proc_vec *order = &s->unit->bottom_up;
  int first = order->count;
  bool recursive = false, may_collect = false;
  struct proc *member;
  do {
    member = VEC_POP(s->open);
    VEC_PUSH(s->unit->arena, *order, member);
    may_collect |= member->allocates;
    VEC_EACH(callee, member->callees) {
      if (visit_of(s, callee)->open)
        recursive = true;
      else
        may_collect |= callee->may_collect;
    }
  } while (member != root);
  for (int i = first; i < order->count; i++) {
    member = order->at[i];
    visit_of(s, member)->open = false;
    member->component = first;
    member->recursive = recursive;
    member->may_collect = may_collect;
  }
}

static void search_from(struct search *s, struct proc *start) {
  discover(s, start);
  while (s->path.count > 0) {
    struct proc *proc = VEC_LAST(s->path);
    struct visit *visit = visit_of(s, proc);
    if (visit->next_callee == proc->callees.count) {
      s->path.count--;
      if (visit->low == visit->number)
        close_component(s, proc);
      continue;
    }
    struct proc *callee = proc->callees.at[visit->next_callee];
    const struct visit *called = visit_of(s, callee);
    if (called->number == 0) {
      discover(s, callee);
      continue;
    }
    if (called->open && called->low < visit->low)
      visit->low = called->low;
    visit->next_callee++;
  }
}

void callgraph_analyse(struct unit *unit, bool live_only) {
  struct search s = {.unit = unit};
  s.visits = NEW_ARRAY(&s.scratch, struct visit, unit->program->functions.count);
  unit->bottom_up = (proc_vec){0};
  search_from(&s, unit->main);
  VEC_EACH(proc, unit->procs)
    if (!live_only && visit_of(&s, proc)->number == 0)
      search_from(&s, proc);
  arena_free(&s.scratch);
}
