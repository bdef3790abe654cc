/* flowgraph.h - order, dominators and loops of a control-flow graph (Appel, chapters 10, 18, 19).
   It knows nothing of what the nodes hold.  Node 0 is the entry.  */
#ifndef TIGERC_IR_FLOWGRAPH_H
#define TIGERC_IR_FLOWGRAPH_H

#include <stdbool.h>

#include "support/vec.h"

enum { NO_NODE = -1 };

struct flow_node {
  int_vec successors, predecessors;
  int rank;      /* Its index in ORDER; NO_NODE, and nothing below is set, if it is unreachable.  */
  int dominator; /* The immediate one; NO_NODE for the entry.  */
  int first, last; /* It dominates the nodes whose FIRST lies between these.  */
  int loop;        /* The header of the innermost loop that holds it, maybe itself; or NO_NODE.  */
  int outer_loop;  /* For a header, that of the next loop out.  */
  int loop_depth;
};

struct flowgraph {
  struct arena *arena;
  int count;
  struct flow_node *nodes;
  int_vec order; /* The reachable nodes in reverse postorder.  */
};

struct flowgraph *flowgraph_new(struct arena *arena, int count);
void flowgraph_add_edge(struct flowgraph *graph, int from, int to);
void flowgraph_analyse(struct flowgraph *graph);

static inline bool flowgraph_dominates(const struct flowgraph *graph, int above, int below) {
  int place = graph->nodes[below].first;
  return graph->nodes[above].first <= place && place <= graph->nodes[above].last;
}

#endif
