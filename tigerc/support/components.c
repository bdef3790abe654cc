/* components.c - Tarjan's method, without recursion: a path may be as long as the program.  */
#include "support/components.h"

struct visit {
  int number; /* In order of discovery, from 1.  */
  int low;    /* The least number of a node in no component yet that it is known to reach.  */
  int next_successor;
};

struct components components_new(struct arena *arena, int count, successor_finder *successor,
                                 const void *graph) {
  struct components c = {.of = NEW_ARRAY(arena, int, count),
                         .arena = arena,
                         .successor = successor,
                         .graph = graph,
                         .visits = NEW_ARRAY(arena, struct visit, count)};
  for (int node = 0; node < count; node++)
    c.of[node] = NO_COMPONENT;
  return c;
}

static void discover(struct components *c, int node) {
  c->discovered++;
  c->visits[node] = (struct visit){.number = c->discovered, .low = c->discovered};
  VEC_PUSH(c->arena, c->path, node);
  VEC_PUSH(c->arena, c->open, node);
}

static void close_component(struct components *c, int root) {
  int first = c->order.count, member;
  do {
    member = VEC_POP(c->open);
    VEC_PUSH(c->arena, c->order, member);
    c->of[member] = first;
  } while (member != root);
}

void components_search(struct components *c, int start) {
  if (c->visits[start].number == 0)
    discover(c, start);
  while (c->path.count > 0) {
    int node = VEC_LAST(c->path);
    struct visit *visit = &c->visits[node];
    int next = c->successor(c->graph, node, visit->next_successor);
    if (next < 0) {
      c->path.count--;
      if (visit->low == visit->number)
        close_component(c, node);
    } else if (c->visits[next].number == 0) {
      discover(c, next);
    } else {
      if (c->of[next] == NO_COMPONENT && c->visits[next].low < visit->low)
        visit->low = c->visits[next].low;
      visit->next_successor++;
    }
  }
}
