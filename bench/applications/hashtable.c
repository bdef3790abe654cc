/* Counts pairs of words in a chained hash table with string keys, which grows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 10 };

typedef struct entry {
  char *key;
  long hash, count;
  struct entry *next;
} entry;

typedef struct {
  long count, capacity;
  entry **buckets;
} table;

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

static long hash_of(const char *s) {
  long h = 0;
  for (; *s; s++)
    h = (h * 131 + *s) % 1000000007;
  return h;
}

static void link_entry(table *t, entry *e) {
  long i = e->hash % t->capacity;
  e->next = t->buckets[i];
  t->buckets[i] = e;
}

static void grow(table *t) {
  entry **old = t->buckets;
  long length = t->capacity;
  t->capacity = 2 * length + 1;
  t->buckets = calloc(t->capacity, sizeof *t->buckets);
  for (long i = 0; i < length; i++)
    for (entry *e = old[i], *next; e; e = next) {
      next = e->next;
      link_entry(t, e);
    }
  free(old);
}

/* The entry for key, which is made if there is none. */
static entry *lookup(table *t, const char *key) {
  long hash = hash_of(key);
  entry *e = t->buckets[hash % t->capacity];
  while (e && (e->hash != hash || strcmp(e->key, key) != 0))
    e = e->next;
  if (!e) {
    if (t->count == t->capacity)
      grow(t);
    e = malloc(sizeof *e);
    *e = (entry){strdup(key), hash, 0, NULL};
    link_entry(t, e);
    t->count++;
  }
  return e;
}

static char *random_word(void) {
  char *word = calloc(WORD_SIZE, 1);
  long length = 2 + random_below(7);
  for (long i = 0; i < length; i++)
    word[i] = (char)('a' + random_below(26));
  return word;
}

int main(void) {
  seed = readint();
  long vocabulary = readint();
  long length = readint();
  char **words = malloc(vocabulary * sizeof *words);
  for (long i = 0; i < vocabulary; i++)
    words[i] = random_word();
  table pairs = {0, 7, calloc(7, sizeof(entry *))};
  const char *previous = "";
  entry *best = NULL;
  for (long i = 0; i < length; i++) {
    const char *word = words[random_below(1 + random_below(vocabulary))];
    char key[2 * WORD_SIZE], *end = stpcpy(key, previous);
    *end++ = ' ';
    strcpy(end, word);
    entry *e = lookup(&pairs, key);
    e->count++;
    if (!best || e->count > best->count)
      best = e;
    previous = word;
  }
  report("pairs", pairs.count);
  report(best->key, best->count);
  return 0;
}
