/* routines.c - the names of the runtime of tree files.  */
#include "treefile/routines.h"

#include <string.h>

#include "support/vec.h"

/* An address is an integer here.  */
enum { MAKES = LIBRARY_ALLOCATES | LIBRARY_MAY_FAIL };
static const struct library_routine init_array = {
    "init_array", MAKES, LIBRARY_INT, {{"n", LIBRARY_INT}, {"x", LIBRARY_INT}}};
static const struct library_routine allocate = {
    "allocate", MAKES, LIBRARY_INT, {{"bytes", LIBRARY_INT}}};

static const struct {
  const char *name;
  struct tree_routine routine;
} externals[] = {
    {"initArray", {&init_array, SERVICE_INIT_ARRAY, false}},
    {"allocRecord", {&allocate, SERVICE_ALLOC_RECORD, false}},
    {"malloc", {&allocate, SERVICE_MALLOC, false}},
    {"stringEqual", {&library[LIBRARY_STREQ], SERVICE_LIBRARY, false}},
    {"stringCompare", {&library[LIBRARY_STRCMP], SERVICE_LIBRARY, false}},
};

struct tree_routine tree_routine_named(const char *name, bool linked) {
  for (int i = 0; i < COUNT_OF(externals); i++)
    if (strcmp(name, externals[i].name) == 0)
      return externals[i].routine;
  for (enum library_id id = 0; id < LIBRARY_COUNT; id++)
    if ((library[id].flags & LIBRARY_HIDDEN) == 0 && strcmp(name, library[id].name) == 0)
      return (struct tree_routine){&library[id], SERVICE_LIBRARY, linked};
  return (struct tree_routine){0};
}

int tree_routine_parameters(struct tree_routine routine) {
  int count = 0;
  while (routine.row->parameters[count].name != NULL)
    count++;
  return count;
}
