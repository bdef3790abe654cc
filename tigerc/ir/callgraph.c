/* callgraph.c - what is true of one function is true of all that call each other with it.  */
#include "ir/callgraph.h"

#include "support/components.h"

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

static int callee_of(const void *graph, int caller, int index) {
  proc_vec callees = ((const struct callgraph *)graph)->nodes.at[caller].callees;
  return index < callees.count ? callees.at[index]->id : -1;
}

/* Adds the next component of FOUND to the order.  Says whether it may call back.  */
static bool add_component(struct callgraph *graph, const struct components *found) {
  int first = graph->bottom_up.count;
  bool has_cycle = false, collects = false, calls_back = false;
  for (int i = first; i < found->order.count && found->of[found->order.at[i]] == first; i++) {
    const struct call_node *node = &graph->nodes.at[found->order.at[i]];
    VEC_PUSH(graph->arena, graph->bottom_up, node->proc);
    collects |= node->collects;
    calls_back |= node->calls_back;
    VEC_EACH(callee, node->callees) {
      if (found->of[callee->id] == first) {
        has_cycle = true;
      } else {
        collects |= call_effects(callee->callee)->collects;
        calls_back |= call_effects(callee->callee)->calls_back;
      }
    }
  }

  for (int i = first; i < graph->bottom_up.count; i++) {
    struct proc *member = graph->bottom_up.at[i];
    calls_of(graph, member)->component = first;
    calls_of(graph, member)->recursive = has_cycle || calls_back;
    struct call_effects *effects = callee_prove(graph->arena, member->callee);
    effects->collects = collects;
    effects->calls_back = calls_back;
  }
  return calls_back;
}

void callgraph_analyse(struct callgraph *graph, bool live_only) {
  struct arena scratch = {0};
  struct components found = components_new(&scratch, graph->nodes.count, callee_of, graph);
  bool any_calls_back = false;
  graph->bottom_up = (proc_vec){0};
  for (int id = 0; id < graph->nodes.count; id++) {
    if (id == 0 || !live_only || any_calls_back)
      components_search(&found, id);
    else if (found.of[id] == NO_COMPONENT)
      graph->nodes.at[id].component = NOT_REACHED;
    while (graph->bottom_up.count < found.order.count)
      any_calls_back |= add_component(graph, &found);
  }
  arena_free(&scratch);
}
