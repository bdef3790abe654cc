/* trace_profile.c - traces along the hottest edges, after Pettis and Hansen: -fprofile-use.

   Each block starts as a trace of its own.  The edges are taken from the most valuable down, and
   each joins two traces if it leads from the end of one to the start of another.  Where the counts
   cannot decide, the heuristic's order does.  */
#include "ir/trace.h"

#include "ir/frequency.h"
#include "support/heap.h"

struct link {
  int next, previous; /* In its trace.  */
  int other_end;      /* Of its trace, if it is at one end.  */
  int usual_next;     /* In the heuristic's order.  */
};

struct joiner {
  const struct proc *proc;
  const struct flowgraph *graph;
  struct link *links; /* By block.  */
};

static bool is_cold(const struct joiner *j, int n) {
  return n != 0 && j->proc->blocks.at[n]->frequency == 0;
}

/* Whether block N is an arm of a branch that at most copies temporaries.  The allocator mostly
   makes such a block vanish, and the branch then goes straight to its target.  */
static bool is_empty_arm(const struct joiner *j, int n) {
  int_vec from = j->graph->nodes[n].predecessors;
  if (from.count != 1 || block_end(j->proc->blocks.at[from.at[0]])->kind != TREE_CJUMP)
    return false;
  VEC_EACH(stm, j->proc->blocks.at[n]->stms)
    if (stm->kind != TREE_JUMP && (stm->kind != TREE_MOVE || stm->operands[0]->kind != TREE_TEMP ||
                                   stm->operands[1]->kind != TREE_TEMP))
      return false;
  return true;
}

/* Says whether it could.  */
static bool join(struct joiner *j, int from, int to) {
  struct link *links = j->links;
  int first = links[from].other_end, last = links[to].other_end;
  if (links[from].next != NO_NODE || links[to].previous != NO_NODE || first == to ||
      is_cold(j, from) != is_cold(j, to))
    return false;
  links[from].next = to;
  links[to].previous = from;
  links[first].other_end = last;
  links[last].other_end = first;
  return true;
}

/* What falling through saves.  A branch is there in any case, but a JUMP can go altogether.  An arm
   that does not fall into its join also needs a jump to get to it, so it belongs in line if it runs
   about a third of the time.  */
static int64_t worth(const struct joiner *j, int n, int way) {
  int64_t frequency = frequency_of_edge(j->proc, n, way);
  bool real_jump = j->graph->nodes[n].successors.count == 1 && !is_empty_arm(j, n);
  return real_jump ? frequency / 2 * 5 : frequency;
}

/* An empty arm joins its branch only together with its target, until the LAST_ROUND.  */
static void join_along_edges(struct joiner *j, int_vec usual, bool last_round) {
  heap edges = {0};
  for (int i = 0; i < usual.count; i++) {
    int n = usual.at[i];
    int_vec successors = j->graph->nodes[n].successors;
    if (j->links[n].next != NO_NODE || block_end(j->proc->blocks.at[n])->kind == TREE_SWITCH)
      continue;
    for (int way = 0; way < successors.count; way++) {
      int tie_break = successors.at[way] == j->links[n].usual_next ? 1 : 0;
      if (last_round || !is_empty_arm(j, successors.at[way]))
        heap_push(j->graph->arena, &edges, -(2 * worth(j, n, way) + tie_break), 2 * i + way);
    }
  }
  while (edges.count > 0) {
    int edge = heap_pop(&edges).item, n = usual.at[edge / 2];
    const struct flow_node *node = &j->graph->nodes[n];
    if (join(j, n, node->successors.at[edge % 2]) && is_empty_arm(j, n))
      join(j, node->predecessors.at[0], n);
  }
}

int_vec traces_by_profile(const struct proc *proc, const struct flowgraph *graph) {
  struct joiner j = {proc, graph, NEW_ARRAY(graph->arena, struct link, graph->count)};
  int_vec usual = traces_by_heuristic(proc, graph), order = {0};
  for (int i = 0; i < usual.count; i++)
    j.links[usual.at[i]] = (struct link){NO_NODE, NO_NODE, usual.at[i],
                                         i + 1 < usual.count ? usual.at[i + 1] : NO_NODE};
  join_along_edges(&j, usual, false);
  join_along_edges(&j, usual, true);

  /* Each trace goes where the first of its blocks would.  */
  bool *placed = NEW_ARRAY(graph->arena, bool, graph->count);
  VEC_EACH(n, usual) {
    if (placed[n])
      continue;
    while (j.links[n].previous != NO_NODE)
      n = j.links[n].previous;
    for (; n != NO_NODE; n = j.links[n].next) {
      placed[n] = true;
      VEC_PUSH(graph->arena, order, n);
    }
  }
  return order;
}
