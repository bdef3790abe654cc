/* flowgraph.c - reverse postorder, dominators by Semi-NCA (Georgiadis's simpler form of Lengauer
   and Tarjan's algorithm: Appel, section 19.2), and natural loops by union-find (section 18.1).

     A -> B    A depth-first search numbers A 0, B 1, D 2 and C 3.  A node's semidominator is the
     B -> C    least number from which a path reaches it through higher numbers alone.  D's is 1,
     B -> D    by either way in, and its dominator is the nearest of its parent's dominators that is
     C -> D    not above that number: B.  Then B dominates D, so the edge D -> B closes a loop with
     D -> B    the header B, and walking back from D to B collects D and C.

   Nothing here recurses: a path through the graph may be as long as the function.  */
#include "ir/flowgraph.h"

/* A node of the depth-first spanning tree.  These are indexed, and refer to each other, by their
   number in preorder.  */
struct vertex {
  int node, parent, next_successor;
  int semidominator, dominator;
  int ancestor; /* Further up the tree: paths are compressed as they are walked.  */
  int best;     /* The least semidominator from here up to ANCESTOR, without it.  */
};

struct flowgraph *flowgraph_new(struct arena *arena, int count) {
  struct flowgraph *graph = NEW(arena, struct flowgraph);
  *graph = (struct flowgraph){arena, count, NEW_ARRAY(arena, struct flow_node, count), {0}};
  return graph;
}

void flowgraph_add_edge(struct flowgraph *graph, int from, int to) {
  VEC_PUSH(graph->arena, graph->nodes[from].successors, to);
  VEC_PUSH(graph->arena, graph->nodes[to].predecessors, from);
}

/* Takes successors last to first, so that the order has them first to last.  */
static void search(struct flowgraph *graph, struct vertex *tree, int *number) {
  int *order = NEW_ARRAY(graph->arena, int, graph->count);
  int numbered = 1, unfinished = graph->count;
  for (int i = 0; i < graph->count; i++)
    number[i] = graph->nodes[i].rank = NO_NODE;
  number[0] = 0;
  tree[0].parent = NO_NODE;
  for (int v = 0; v != NO_NODE;) {
    int_vec successors = graph->nodes[tree[v].node].successors;
    if (tree[v].next_successor == successors.count) {
      order[--unfinished] = tree[v].node;
      v = tree[v].parent;
      continue;
    }
    tree[v].next_successor++;
    int next = successors.at[successors.count - tree[v].next_successor];
    if (number[next] == NO_NODE) {
      tree[numbered] = (struct vertex){.node = next, .parent = v, .ancestor = v, .dominator = v};
      number[next] = numbered;
      v = numbered++;
    }
  }
  graph->order = (int_vec){order + unfinished, numbered, numbered};
  for (int i = 0; i < numbered; i++)
    graph->nodes[graph->order.at[i]].rank = i;
}

/* The least semidominator on the way up from V through the vertices numbered above DONE.  */
static int least_semidominator(struct vertex *tree, int v, int done, int *path) {
  int length = 0;
  for (int w = v; tree[w].ancestor > done; w = tree[w].ancestor)
    path[length++] = w;
  while (length > 0) {
    struct vertex *below = &tree[path[--length]];
    const struct vertex *above = &tree[below->ancestor];
    if (above->best < below->best)
      below->best = above->best;
    below->ancestor = above->ancestor;
  }
  return tree[v].best;
}

/* The dominator is the nearest ancestor of the parent that is not below the semidominator.  */
static void find_dominators(struct flowgraph *graph, struct vertex *tree, const int *number) {
  int *path = NEW_ARRAY(graph->arena, int, graph->count);
  for (int v = graph->order.count - 1; v > 0; v--) {
    int least = tree[v].parent;
    VEC_EACH(predecessor, graph->nodes[tree[v].node].predecessors) {
      int p = number[predecessor];
      if (p == NO_NODE)
        continue;
      int candidate = p <= v ? p : least_semidominator(tree, p, v, path);
      if (candidate < least)
        least = candidate;
    }
    tree[v].semidominator = tree[v].best = least;
  }
  graph->nodes[0].dominator = NO_NODE;
  for (int v = 1; v < graph->order.count; v++) {
    while (tree[v].dominator > tree[v].semidominator)
      tree[v].dominator = tree[tree[v].dominator].dominator;
    graph->nodes[tree[v].node].dominator = tree[tree[v].dominator].node;
  }
}

/* Numbers the dominator tree in preorder, with siblings in the graph's order.  */
static void number_dominator_tree(struct flowgraph *graph) {
  int *descendants = NEW_ARRAY(graph->arena, int, graph->count);
  for (int i = graph->order.count - 1; i > 0; i--) {
    int n = graph->order.at[i];
    descendants[graph->nodes[n].dominator] += 1 + descendants[n];
  }
  for (int i = 1; i < graph->order.count; i++) {
    int n = graph->order.at[i];
    struct flow_node *node = &graph->nodes[n], *parent = &graph->nodes[node->dominator];
    node->first = node->last = parent->last + 1;
    parent->last += 1 + descendants[n];
  }
}

/* The header of the largest loop found so far around N, or N itself.  */
static int outermost(int *merged_into, int n) {
  for (; merged_into[n] != n; n = merged_into[n])
    merged_into[n] = merged_into[merged_into[n]];
  return n;
}

/* Walks back from the jumps to HEADER, taking each inner loop in one step.  */
static void collect_loop(struct flowgraph *graph, int header, int *merged_into, int_vec *work) {
  struct flow_node *nodes = graph->nodes;
  VEC_EACH(from, nodes[header].predecessors)
    if (nodes[from].rank != NO_NODE && flowgraph_dominates(graph, header, from)) {
      nodes[header].loop = header;
      VEC_PUSH(graph->arena, *work, from);
    }
  while (work->count > 0) {
    int n = outermost(merged_into, VEC_POP(*work));
    if (n == header || nodes[n].rank == NO_NODE)
      continue;
    merged_into[n] = header;
    if (nodes[n].loop == n)
      nodes[n].outer_loop = header;
    else
      nodes[n].loop = header;
    VEC_EACH(from, nodes[n].predecessors)
      VEC_PUSH(graph->arena, *work, from);
  }
}

static void find_loops(struct flowgraph *graph) {
  int *merged_into = NEW_ARRAY(graph->arena, int, graph->count);
  int_vec work = {0};
  for (int n = 0; n < graph->count; n++) {
    merged_into[n] = n;
    graph->nodes[n].loop = graph->nodes[n].outer_loop = NO_NODE;
  }
  for (int i = graph->order.count - 1; i >= 0; i--)
    collect_loop(graph, graph->order.at[i], merged_into, &work);
  VEC_EACH(n, graph->order) {
    struct flow_node *node = &graph->nodes[n];
    int around = node->loop == n ? node->outer_loop : node->loop;
    node->loop_depth = around == NO_NODE ? 0 : graph->nodes[around].loop_depth;
    if (node->loop == n)
      node->loop_depth++;
  }
}

void flowgraph_analyse(struct flowgraph *graph) {
  struct vertex *tree = NEW_ARRAY(graph->arena, struct vertex, graph->count);
  int *number = NEW_ARRAY(graph->arena, int, graph->count);
  search(graph, tree, number);
  find_dominators(graph, tree, number);
  number_dominator_tree(graph);
  find_loops(graph);
}
