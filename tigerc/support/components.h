/* components.h - the strongly connected components of a graph whose nodes are numbered from 0.  */
#ifndef TIGERC_SUPPORT_COMPONENTS_H
#define TIGERC_SUPPORT_COMPONENTS_H

#include "support/vec.h"

enum { NO_COMPONENT = -1 };

/* Successor INDEX of NODE, or a negative number after the last.  */
typedef int successor_finder(const void *graph, int node, int index);

struct components {
  int_vec order; /* The nodes found so far, a component at a time, after all that it leads to.  */
  int *of;       /* By node: where its component starts in ORDER, or NO_COMPONENT.  */

  struct arena *arena;
  successor_finder *successor;
  const void *graph;
  struct visit *visits;
  int_vec path, open;
  int discovered;
};

/* For a GRAPH of COUNT nodes, of which none has been found.  */
struct components components_new(struct arena *arena, int count, successor_finder *successor,
                                 const void *graph);

/* Finds START and all that it leads to, unless that has been done.  */
void components_search(struct components *c, int start);

#endif
