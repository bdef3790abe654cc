/* Conway's game of life on a torus, from a random start. */
#include <stdio.h>
#include <stdlib.h>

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

static long height, width;

static long **new_grid(void) {
  long **g = malloc(height * sizeof *g);
  for (long y = 0; y < height; y++)
    g[y] = calloc(width, sizeof **g);
  return g;
}

static long wrap(long i, long limit) {
  return i < 0 ? i + limit : i >= limit ? 0 : i;
}

static long neighbours(long **g, long y, long x) {
  long count = -g[y][x];
  for (long dy = -1; dy <= 1; dy++)
    for (long dx = -1; dx <= 1; dx++)
      count += g[wrap(y + dy, height)][wrap(x + dx, width)];
  return count;
}

static void step(long **old, long **new) {
  for (long y = 0; y < height; y++)
    for (long x = 0; x < width; x++) {
      long count = neighbours(old, y, x);
      new[y][x] = count == 3 || (count == 2 && old[y][x]);
    }
}

static long population(long **g) {
  long count = 0;
  for (long y = 0; y < height; y++)
    for (long x = 0; x < width; x++)
      count += g[y][x];
  return count;
}

int main(void) {
  seed = readint();
  height = readint();
  width = readint();
  long generations = readint(), lives = 0;
  long **current = new_grid(), **spare = new_grid();
  for (long y = 0; y < height; y++)
    for (long x = 0; x < width; x++)
      current[y][x] = random_below(3) == 0;
  for (long generation = 0; generation < generations; generation++) {
    long **next = spare;
    step(current, next);
    spare = current;
    current = next;
    lives += population(current);
  }
  report("population", population(current));
  report("lives", lives);
  return 0;
}
