/* temp.h - temporaries and labels (Appel, chapter 6).  Both are numbered within their function.  */
#ifndef TIGERC_IR_TEMP_H
#define TIGERC_IR_TEMP_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "support/vec.h"

/* What the collector must know of a value.  No pass merges temporaries of two kinds.  */
enum value_kind {
  VALUE_INT,     /* Frame addresses too.  */
  VALUE_POINTER, /* To an object, or nil.  */
  VALUE_DERIVED, /* Computed from a pointer: meaningless once the object moves.  */
};

/* The numbers below FIRST_TEMP stand for the machine's registers.  */
enum { NO_TEMP = -1, FIRST_TEMP = 32 };

struct temp {
  enum value_kind kind;
  const char *name; /* Of the Tiger variable that it holds, if any.  */
  bool unique;      /* NAME needs no number after it.  */
};

/* Indexed by number.  */
typedef struct {
  struct temp *at;
  int count, capacity;
  int64_t shift; /* Dumps add it to a number, to keep clear of the names in a tree file.  */
} temp_table;

int temp_new(struct arena *arena, temp_table *temps, enum value_kind kind, const char *name);

/* Writes "t40", or "count.40" for a variable.  */
void temp_print(FILE *out, const temp_table *temps, int temp);

#endif
