/* temp.c - temporaries.  */
#include "ir/temp.h"

#include <inttypes.h>

int temp_new(struct arena *arena, temp_table *temps, enum value_kind kind, const char *name) {
  if (temps->count == 0) {
    temps->count = FIRST_TEMP;
    temps->capacity = FIRST_TEMP + 16;
    temps->at = NEW_ARRAY(arena, struct temp, temps->capacity);
  }
  VEC_PUSH(arena, *temps, (struct temp){.kind = kind, .name = name});
  return temps->count - 1;
}

void temp_print(FILE *out, const temp_table *temps, int temp) {
  if (temps->at[temp].unique)
    fputs(temps->at[temp].name, out);
  else if (temps->at[temp].name != NULL)
    fprintf(out, "%s.%d", temps->at[temp].name, temp);
  else
    fprintf(out, "t%" PRId64, temp + temps->shift);
}
