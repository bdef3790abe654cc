/* symbol.h - byte strings stored once, so that equal ones are the same pointer (Appel, chapter 5).
   Identifiers and string literals are both symbols.  */
#ifndef TIGERC_SUPPORT_SYMBOL_H
#define TIGERC_SUPPORT_SYMBOL_H

#include "support/arena.h"

struct symbol {
  int id;      /* Dense, in order of first appearance: an index for side tables.  */
  int length;  /* A literal may hold NUL bytes.  */
  char text[]; /* With a NUL after the last byte.  */
};

/* Starts as zeros, but for ARENA.  */
struct symbol_table {
  struct arena *arena;
  const struct symbol **slots;
  int count, capacity;
};

const struct symbol *symbol_intern(struct symbol_table *table, const char *text, size_t length);

#endif
