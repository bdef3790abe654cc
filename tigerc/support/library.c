/* library.c - the rows of library.def as data.  */
#include "support/library.h"

#include "runtime/abi.h"

enum {
  IN_BOOK = LIBRARY_IN_BOOK,
  HIDDEN = LIBRARY_HIDDEN,
  ALLOCATES = LIBRARY_ALLOCATES,
  MAY_FAIL = LIBRARY_MAY_FAIL,
  PURE = LIBRARY_PURE,
  NO_RETURN = LIBRARY_NO_RETURN,
  FRUGAL = LIBRARY_FRUGAL,
  USES_MEMORY = LIBRARY_USES_MEMORY,
  NOT_IN_EPITA = LIBRARY_NOT_IN_EPITA,
};

/* clang-format off */
#define NONE {0}
#define INT(name) {#name, LIBRARY_INT}
#define STRING(name) {#name, LIBRARY_STRING}
#define OBJECT(name) {#name, LIBRARY_OBJECT}
/* clang-format on */

const struct library_routine library[LIBRARY_COUNT] = {
#define ROUTINE(id, name, flags, result, ...) {#name, flags, LIBRARY_##result, {__VA_ARGS__}},
#include "support/library.def"
#undef ROUTINE
};

/* A row does not compile until the runtime declares its routine.  */
#define ROUTINE(id, name, ...) typedef __typeof__(tiger_##name) declared_##name;
#include "support/library.def"
