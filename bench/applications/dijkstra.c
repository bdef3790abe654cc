/* Shortest paths in a random graph, with adjacency lists and a growing binary heap. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct edge {
  long target, weight;
  struct edge *next;
} edge;

typedef struct {
  long count, capacity;
  long *keys, *items;
} heap;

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

static void push(heap *h, long key, long item) {
  if (h->count == h->capacity) {
    h->capacity = h->capacity ? 2 * h->capacity : 16;
    h->keys = realloc(h->keys, h->capacity * sizeof *h->keys);
    h->items = realloc(h->items, h->capacity * sizeof *h->items);
  }
  long i = h->count++;
  while (i > 0 && h->keys[(i - 1) / 2] > key) {
    long parent = (i - 1) / 2;
    h->keys[i] = h->keys[parent];
    h->items[i] = h->items[parent];
    i = parent;
  }
  h->keys[i] = key;
  h->items[i] = item;
}

static void remove_least(heap *h) {
  long last = --h->count, key = h->keys[last], i = 0;
  while (2 * i + 1 < last) {
    long child = 2 * i + 1;
    if (child + 1 < last && h->keys[child + 1] < h->keys[child])
      child++;
    if (h->keys[child] >= key)
      break;
    h->keys[i] = h->keys[child];
    h->items[i] = h->items[child];
    i = child;
  }
  h->keys[i] = key;
  h->items[i] = h->items[last];
}

static long *distances(edge **g, long n, long source) {
  long *distance = malloc(n * sizeof *distance);
  for (long v = 0; v < n; v++)
    distance[v] = LONG_MAX;
  heap queue = {0};
  distance[source] = 0;
  push(&queue, 0, source);
  while (queue.count > 0) {
    long d = queue.keys[0], v = queue.items[0];
    remove_least(&queue);
    if (d != distance[v])
      continue;
    for (const edge *e = g[v]; e; e = e->next)
      if (d + e->weight < distance[e->target]) {
        distance[e->target] = d + e->weight;
        push(&queue, d + e->weight, e->target);
      }
  }
  free(queue.keys);
  free(queue.items);
  return distance;
}

int main(void) {
  seed = readint();
  long n = readint();
  long degree = readint();
  long searches = readint();
  edge **g = calloc(n, sizeof *g);
  for (long v = 0; v < n; v++)
    for (long i = 0; i < degree; i++) {
      edge *e = malloc(sizeof *e);
      e->target = random_below(n);
      e->weight = 1 + random_below(1000);
      e->next = g[v];
      g[v] = e;
    }
  long reached = 0, total = 0;
  for (long i = 0; i < searches; i++) {
    long *distance = distances(g, n, random_below(n));
    for (long v = 0; v < n; v++)
      if (distance[v] < LONG_MAX) {
        reached++;
        total += distance[v];
      }
    free(distance);
  }
  report("reached", reached);
  report("total", total);
  return 0;
}
