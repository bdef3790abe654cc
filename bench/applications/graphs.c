/* Searches random graphs: breadth first, for strong components, and with union-find. */
#include <stdio.h>
#include <stdlib.h>

/* The edges of v lead to targets[starts[v]] up to targets[starts[v + 1] - 1]. */
typedef struct {
  long n;
  long *starts, *targets;
} graph;

static long readint(void) {
  long n;
  if (scanf("%ld", &n) != 1)
    exit(1);
  return n;
}

static void report(const char *label, long value) {
  printf("%s %ld\n", label, value);
}

static long seed;

static long random_below(long limit) {
  seed = seed * 48271 % 2147483647;
  return seed % limit;
}

static long min(long a, long b) {
  return a < b ? a : b;
}

static long *zeros(long n) {
  return calloc(n, sizeof(long));
}

static graph random_graph(long n) {
  long *starts = zeros(n + 1);
  for (long v = 1; v <= n; v++)
    starts[v] = starts[v - 1] + random_below(6);
  long *targets = malloc(starts[n] * sizeof *targets);
  for (long e = 0; e < starts[n]; e++)
    targets[e] = random_below(n);
  return (graph){n, starts, targets};
}

static long total_depth(const graph *g, long source) {
  long *depth = malloc(g->n * sizeof *depth), *queue = malloc(g->n * sizeof *queue);
  for (long v = 0; v < g->n; v++)
    depth[v] = -1;
  long head = 0, tail = 0, total = 0;
  depth[source] = 0;
  queue[tail++] = source;
  while (head < tail) {
    long v = queue[head++];
    total += depth[v];
    for (long e = g->starts[v]; e < g->starts[v + 1]; e++) {
      long w = g->targets[e];
      if (depth[w] < 0) {
        depth[w] = depth[v] + 1;
        queue[tail++] = w;
      }
    }
  }
  free(depth);
  free(queue);
  return total;
}

/* Tarjan's algorithm. */
typedef struct {
  const graph *g;
  long *number, *on_stack, *stack;
  long top, clock, components;
} search;

static long visit(search *s, long v) {
  long low = s->number[v] = ++s->clock;
  s->stack[s->top++] = v;
  s->on_stack[v] = 1;
  for (long e = s->g->starts[v]; e < s->g->starts[v + 1]; e++) {
    long w = s->g->targets[e];
    if (s->number[w] == 0)
      low = min(low, visit(s, w));
    else if (s->on_stack[w])
      low = min(low, s->number[w]);
  }
  if (low == s->number[v]) {
    s->components++;
    while (s->on_stack[v])
      s->on_stack[s->stack[--s->top]] = 0;
  }
  return low;
}

static long strong_components(const graph *g) {
  search s = {g, zeros(g->n), zeros(g->n), zeros(g->n), 0, 0, 0};
  for (long v = 0; v < g->n; v++)
    if (s.number[v] == 0)
      visit(&s, v);
  free(s.number);
  free(s.on_stack);
  free(s.stack);
  return s.components;
}

static long find(long *parent, long v) {
  for (; parent[v] != v; v = parent[v])
    parent[v] = parent[parent[v]];
  return v;
}

static long weak_components(const graph *g) {
  long *parent = malloc(g->n * sizeof *parent), components = g->n;
  for (long v = 0; v < g->n; v++)
    parent[v] = v;
  for (long v = 0; v < g->n; v++)
    for (long e = g->starts[v]; e < g->starts[v + 1]; e++) {
      long a = find(parent, v);
      long b = find(parent, g->targets[e]);
      if (a != b) {
        parent[a] = b;
        components--;
      }
    }
  free(parent);
  return components;
}

int main(void) {
  seed = readint();
  long n = readint();
  long rounds = readint();
  long depths = 0, strong = 0, weak = 0;
  for (long round = 0; round < rounds; round++) {
    graph g = random_graph(n);
    for (long source = 0; source < 3; source++)
      depths += total_depth(&g, source);
    strong += strong_components(&g);
    weak += weak_components(&g);
    free(g.starts);
    free(g.targets);
  }
  report("depths", depths);
  report("strong components", strong);
  report("weak components", weak);
  return 0;
}
