/* graph.h - drawings for Graphviz, for --graph.  Each is one graph in the DOT language.  */
#ifndef TIGERC_INSPECT_GRAPH_H
#define TIGERC_INSPECT_GRAPH_H

#include "inspect/stage.h"

enum graph_kind { GRAPH_AST, GRAPH_TREE, GRAPH_CFG, GRAPH_INTERFERENCE, GRAPH_CALLS };

/* Starts as zeros, but for KIND and OUT.  */
struct graph {
  enum graph_kind kind;
  FILE *out;
  int node_count;
  struct arena arena;
  int_vec ancestors; /* Of a syntax tree: the last node at each depth.  */
  int *last_caller;  /* Of calls: for each node, that of its last caller; 0 until it is drawn.  */
};

/* The pass whose result KIND shows; null for GRAPH_AST.  */
const char *graph_pass(enum graph_kind kind);

void graph_begin(struct graph *graph);
/* If FUNCTION is not null, only the functions of that name are drawn.  */
void graph_add_syntax(struct graph *graph, const struct program *program, const char *function);
/* Draws one function, as graph_pass leaves it, in the graph DATA.  */
void graph_add_function(void *data, const struct stage *stage);
void graph_end(struct graph *graph);

#endif
