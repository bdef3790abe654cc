/* trace_book.c - the book's greedy traces (Appel, chapter 8): -ftraces=book.

   A trace starts at the first block that is not marked, and goes on for as long as it can.  */
#include "ir/trace.h"

/* A JUMP's target, or a CJUMP's false label, or else its true one; NO_NODE if they are marked.  */
static int unmarked_successor(const struct proc *proc, const struct flowgraph *graph,
                              const bool *marked, int n) {
  enum tree_stm_kind end = block_end(proc->blocks.at[n])->kind;
  const int *successors = graph->nodes[n].successors.at;
  if (end == TREE_JUMP && !marked[successors[0]])
    return successors[0];
  if (end == TREE_CJUMP && !marked[successors[IF_FALSE]])
    return successors[IF_FALSE];
  if (end == TREE_CJUMP && !marked[successors[IF_TRUE]])
    return successors[IF_TRUE];
  return NO_NODE;
}

/* A block that nothing reaches takes its turn, as on paper, but is left out of the order.  */
int_vec traces_by_book(const struct proc *proc, const struct flowgraph *graph) {
  bool *marked = NEW_ARRAY(graph->arena, bool, graph->count);
  int_vec order = {0};
  for (int first = 0; first < graph->count; first++) {
    if (marked[first])
      continue;
    for (int n = first; n != NO_NODE; n = unmarked_successor(proc, graph, marked, n)) {
      marked[n] = true;
      if (graph->nodes[n].rank != NO_NODE)
        VEC_PUSH(graph->arena, order, n);
    }
  }
  return order;
}
