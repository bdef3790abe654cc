/* Compresses generated text with LZ77 and hash chains, and expands it again. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW = 4096, SHORTEST = 3, LONGEST = 18, HASH_SIZE = 4096, TRIES = 16 };

typedef struct {
  long length;
  unsigned char *bytes;
} buffer;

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

static buffer new_buffer(long capacity) {
  return (buffer){0, malloc(capacity)};
}
static void put(buffer *b, long byte) {
  b->bytes[b->length++] = (unsigned char)byte;
}

static buffer random_text(long length) {
  static const char syllables[] = "thanerinonatenesoristialarstoungde. s , e ";
  buffer text = new_buffer(length + 1);
  while (text.length < length) {
    long at = 2 * random_below(1 + random_below(strlen(syllables) / 2));
    put(&text, syllables[at]);
    put(&text, syllables[at + 1]);
  }
  return text;
}

static long hash(const unsigned char *p) {
  return ((p[0] * 33 + p[1]) * 33 + p[2]) % HASH_SIZE;
}

static long match_length(buffer text, long from, long at) {
  long n = 0;
  while (n < LONGEST && at + n < text.length && text.bytes[from + n] == text.bytes[at + n])
    n++;
  return n;
}

/* A byte below 128 stands for itself.  Otherwise it gives a length, and two more a distance. */
static buffer compress(buffer text) {
  buffer packed = new_buffer(text.length);
  long latest[HASH_SIZE], earlier[WINDOW];
  memset(latest, -1, sizeof latest);
  for (long at = 0; at < text.length;) {
    long from = at + SHORTEST <= text.length ? latest[hash(text.bytes + at)] : -1;
    long best = 0, distance = 0;
    for (int try = 0; try < TRIES && from >= 0 && at - from < WINDOW; try++) {
      long n = match_length(text, from, at);
      if (n > best) {
        best = n;
        distance = at - from;
      }
      from = earlier[from % WINDOW];
    }
    if (best < SHORTEST) {
      best = 1;
      put(&packed, text.bytes[at]);
    } else {
      put(&packed, 128 + best);
      put(&packed, distance / 256);
      put(&packed, distance % 256);
    }
    for (; best > 0; best--, at++)
      if (at + SHORTEST <= text.length) {
        long h = hash(text.bytes + at);
        earlier[at % WINDOW] = latest[h];
        latest[h] = at;
      }
  }
  return packed;
}

static buffer expand(buffer packed, long length) {
  buffer text = new_buffer(length);
  for (long at = 0; at < packed.length;) {
    long code = packed.bytes[at++];
    if (code < 128) {
      put(&text, code);
      continue;
    }
    long distance = packed.bytes[at] * 256 + packed.bytes[at + 1];
    at += 2;
    for (long i = 128; i < code; i++)
      put(&text, text.bytes[text.length - distance]);
  }
  return text;
}

static bool same(buffer a, buffer b) {
  return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

int main(void) {
  seed = readint();
  long length = readint();
  long rounds = readint();
  long total = 0, restored = 0;
  for (long round = 0; round < rounds; round++) {
    buffer text = random_text(length);
    buffer packed = compress(text);
    buffer copy = expand(packed, text.length);
    total += packed.length;
    restored += same(text, copy);
    free(text.bytes);
    free(packed.bytes);
    free(copy.bytes);
  }
  report("packed", total);
  report("restored", restored);
  return 0;
}
