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
  struct callgraph *graph;
  struct arena scratch;
  struct visit *visits; /* By the id of the proc.  */
  proc_vec path, open;
  int discovered;
  bool any_calls_back;
};

void callgraph_add(struct callgraph *graph, struct proc *proc) {
  VEC_PUSH(graph->arena, graph->nodes, (struct call_node){.proc = proc});
}

void callgraph_add_call(struct callgraph *graph, const struct proc *caller,
                        const struct callee *callee) {
  struct call_node *node = calls_of(graph, caller);
  if (callee->proc != NULL) {
    VEC_PUSH(graph->arena, node->callees, callee->proc);
  } else {
    node->collects |= call_effects(callee)->collects;
    node->calls_back |= call_effects(callee)->calls_back;
  }
}

static void discover(struct search *s, struct proc *proc) {
  s->discovered++;
  s->visits[proc->id] = (struct visit){.number = s->discovered, .low = s->discovered, .open = true};
  VEC_PUSH(&s->scratch, s->path, proc);
  VEC_PUSH(&s->scratch, s->open, proc);
}

static void close_component(struct search *s, const struct proc *root) {
  struct callgraph *graph = s->graph;
  int first = graph->bottom_up.count;
  bool has_cycle = false, collects = false, calls_back = false;
  struct proc *member;
  do {
    member = VEC_POP(s->open);
    VEC_PUSH(graph->arena, graph->bottom_up, member);
    const struct call_node *node = calls_of(graph, member);
    collects |= node->collects;
    calls_back |= node->calls_back;
    VEC_EACH(callee, node->callees) {
      if (s->visits[callee->id].open) {
        has_cycle = true;
      } else {
        collects |= call_effects(callee->callee)->collects;
        calls_back |= call_effects(callee->callee)->calls_back;
      }
    }
  } while (member != root);
  s->any_calls_back |= calls_back;

  for (int i = first; i < graph->bottom_up.count; i++) {
    member = graph->bottom_up.at[i];
    s->visits[member->id].open = false;
    calls_of(graph, member)->component = first;
    calls_of(graph, member)->recursive = has_cycle || calls_back;
    struct call_effects *effects = callee_prove(graph->arena, member->callee);
    effects->collects = collects;
    effects->calls_back = calls_back;
  }
}

static void search_from(struct search *s, struct proc *start) {
  discover(s, start);
  while (s->path.count > 0) {
    struct proc *proc = VEC_LAST(s->path);
    struct visit *visit = &s->visits[proc->id];
    proc_vec callees = calls_of(s->graph, proc)->callees;
    if (visit->next_callee == callees.count) {
      s->path.count--;
      if (visit->low == visit->number)
        close_component(s, proc);
      continue;
    }
    struct proc *callee = callees.at[visit->next_callee];
    const struct visit *called = &s->visits[callee->id];
    if (called->number == 0) {
      discover(s, callee);
      continue;
    }
    if (called->open && called->low < visit->low)
      visit->low = called->low;
    visit->next_callee++;
  }
}

void callgraph_analyse(struct callgraph *graph, bool live_only) {
  struct search s = {.graph = graph};
  s.visits = NEW_ARRAY(&s.scratch, struct visit, graph->nodes.count);
  graph->bottom_up = (proc_vec){0};
  search_from(&s, graph->nodes.at[0].proc);
  for (int id = 0; id < graph->nodes.count; id++) {
    if (s.visits[id].number != 0)
      continue;
    if (live_only && !s.any_calls_back)
      graph->nodes.at[id].component = NOT_REACHED;
    else
      search_from(&s, graph->nodes.at[id].proc);
  }
  arena_free(&s.scratch);
}
