/* library.h - the routines of the runtime that compiled code calls, as library.def lists them.
   The checker, the translator, the optimiser, the back end and the interpreter all read this.  */
#ifndef TIGERC_SUPPORT_LIBRARY_H
#define TIGERC_SUPPORT_LIBRARY_H

enum library_id {
#define ROUTINE(id, ...) LIBRARY_##id,
#include "support/library.def"
#undef ROUTINE
  LIBRARY_COUNT
};

enum library_flag {
  LIBRARY_IN_BOOK = 1 << 0,   /* One of Appel's ten.  */
  LIBRARY_HIDDEN = 1 << 1,    /* Only the compiler calls it.  */
  LIBRARY_ALLOCATES = 1 << 2, /* It may start a collection.  */
  LIBRARY_MAY_FAIL = 1 << 3,  /* It takes the position of the call as one more argument.  */
  LIBRARY_PURE = 1 << 4,      /* Its result depends on its arguments alone; no input or output.  */
  LIBRARY_NO_RETURN = 1 << 5,
  LIBRARY_FRUGAL = 1 << 6,      /* It changes no register but its arguments and result.  */
  LIBRARY_USES_MEMORY = 1 << 7, /* It reads or writes memory that the program can change.  */
  LIBRARY_NOT_IN_EPITA = 1 << 8,
};

/* Only hidden routines take or give an OBJECT, which is any pointer.  */
enum library_type { LIBRARY_VOID, LIBRARY_INT, LIBRARY_STRING, LIBRARY_OBJECT };

enum { LIBRARY_MOST_PARAMETERS = 5 };

struct library_routine {
  const char *name;
  unsigned flags;
  enum library_type result;
  struct {
    const char *name; /* Null after the last.  */
    enum library_type type;
  } parameters[LIBRARY_MOST_PARAMETERS + 1];
};

extern const struct library_routine library[LIBRARY_COUNT];

static inline enum library_id library_id(const struct library_routine *routine) {
  return (enum library_id)(routine - library);
}

#endif
