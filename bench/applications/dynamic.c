/* Dynamic programming: edit distance, longest common subsequence and a knapsack. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
static long max(long a, long b) {
  return a > b ? a : b;
}

static long *zeros(long n) {
  return calloc(n, sizeof(long));
}

static char *random_text(long length) {
  char *text = calloc(length + 1, 1);
  for (long i = 0; i < length; i++)
    text[i] = "acgt"[random_below(4)];
  return text;
}

static long edit_distance(const char *a, const char *b) {
  long n = strlen(a), m = strlen(b);
  long *above = zeros(m + 1), *row = zeros(m + 1);
  for (long j = 0; j <= m; j++)
    above[j] = j;
  for (long i = 1; i <= n; i++) {
    row[0] = i;
    for (long j = 1; j <= m; j++) {
      long cost = a[i - 1] != b[j - 1];
      row[j] = min(min(above[j], row[j - 1]) + 1, above[j - 1] + cost);
    }
    long *spare = above;
    above = row;
    row = spare;
  }
  long distance = above[m];
  free(above);
  free(row);
  return distance;
}

static long common_length(const char *a, const char *b) {
  long n = strlen(a), m = strlen(b);
  long(*best)[m + 1] = calloc(n + 1, sizeof *best);
  for (long i = 1; i <= n; i++)
    for (long j = 1; j <= m; j++)
      best[i][j] =
          a[i - 1] == b[j - 1] ? best[i - 1][j - 1] + 1 : max(best[i - 1][j], best[i][j - 1]);
  long length = best[n][m];
  free(best);
  return length;
}

static long knapsack(long items, long capacity) {
  long *best = zeros(capacity + 1);
  for (long item = 0; item < items; item++) {
    long weight = 1 + random_below(400);
    long value = 1 + random_below(1000);
    for (long room = capacity; room >= weight; room--)
      best[room] = max(best[room], best[room - weight] + value);
  }
  long value = best[capacity];
  free(best);
  return value;
}

int main(void) {
  seed = readint();
  long length = readint();
  long pairs = readint();
  long edits = 0, common = 0;
  for (long pair = 1; pair <= pairs; pair++) {
    char *a = random_text(length);
    char *b = random_text(length + pair);
    edits += edit_distance(a, b) + edit_distance(b, a);
    common += common_length(a, b);
    free(a);
    free(b);
  }
  report("edits", edits);
  report("common", common);
  long items = readint();
  report("knapsack", knapsack(items, readint()));
  return 0;
}
