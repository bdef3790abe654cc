/* Dynamic programming on two rows: counts the ways to make change, with few coins of each kind. */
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

enum { MODULUS = 1000000007 };

static void add_coin(long *ways, long *before, long amount, long value) {
  for (long i = 0; i <= amount; i++)
    before[i] = ways[i];
  for (long i = value; i <= amount; i++) {
    long sum = before[i] + before[i - value];
    ways[i] = sum >= MODULUS ? sum - MODULUS : sum;
  }
}

int main(void) {
  seed = readint();
  long amount = readint(), rounds = readint(), total = 0;
  long *ways = calloc(amount + 1, sizeof *ways), *before = calloc(amount + 1, sizeof *before);
  for (long round = 0; round < rounds; round++) {
    for (long i = 0; i <= amount; i++)
      ways[i] = 0;
    ways[0] = 1;
    for (int coin = 0; coin < 40; coin++)
      add_coin(ways, before, amount, 1 + random_below(amount / 10));
    total = (total + ways[amount]) % MODULUS;
  }
  report("total", total);
  free(ways);
  free(before);
  return 0;
}
