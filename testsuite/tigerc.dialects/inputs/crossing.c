/* The primitives of crossing.tig.  */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tiger.h>

/* The runtime has these names too.  */
int fail, settings;

void finish(void) {
  puts("at exit");
}

void tc_start(void) {
  if (atexit(finish) != 0)
    abort();
}

/* D does not fit in the last register, and E takes it.  */
int64_t tc_mixed(struct tiger_text a, int64_t b, struct tiger_ints c, struct tiger_text d,
                 int64_t e, int64_t f, struct tiger_ints g, int64_t h, struct tiger_text i) {
  printf("%.*s %.*s %.*s ", (int)a.size, a.bytes, (int)d.size, d.bytes, (int)i.size, i.bytes);
  g.at[g.size - 1] += c.at[0];
  return b * 1000 + e * 100 + f * 10 + h;
}

struct tiger_text tc_tail(struct tiger_text text) {
  return (struct tiger_text){text.bytes + 1, text.size - 1};
}

int64_t tc_number(void) {
  char digits[20];
  if (scanf("%19[0-9]", digits) != 1)
    tiger_fail("expected a number, 100%s");
  return strtol(digits, NULL, 10);
}

/* It has the name of a library function, but not its type.  */
int64_t tc_size(int64_t n) {
  return -n;
}
