/* callgraph.h - who calls whom, which functions are recursive, and which may collect.  */
#ifndef TIGERC_IR_CALLGRAPH_H
#define TIGERC_IR_CALLGRAPH_H

#include "ir/proc.h"

enum { NOT_REACHED = -1 };

struct call_node {
  struct proc *proc;
  proc_vec callees;
  bool collects, calls_back; /* By itself, or by calling what is no proc.  */

  /* These two come from callgraph_analyse.  */
  bool recursive; /* It may have more than one activation at a time.  */
  int component;  /* Equal for procs that call each other; a callee's is never greater.  */
};

/* Starts as zeros, but for ARENA.  */
struct callgraph {
  struct arena *arena;
  VEC(struct call_node) nodes; /* By the id of the proc.  */
  proc_vec bottom_up;          /* Callees before callers, but for recursion.  */
};

/* PROC must have the next id.  */
void callgraph_add(struct callgraph *graph, struct proc *proc);

static inline struct call_node *calls_of(const struct callgraph *graph, const struct proc *proc) {
  return &graph->nodes.at[proc->id];
}

void callgraph_add_call(struct callgraph *graph, const struct proc *caller,
                        const struct callee *callee);

/* Orders the procs, and proves which calls of them neither collect nor call back.  With LIVE_ONLY,
   those that the first proc never leads to are left out, and their component is NOT_REACHED.  */
void callgraph_analyse(struct callgraph *graph, bool live_only);

#endif
