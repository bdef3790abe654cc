/* library.h - the routines of the runtime that compiled code calls.
   The one called NAME is the symbol tiger_NAME of runtime/abi.h.  */
#ifndef TIGERC_FRONT_LIBRARY_H
#define TIGERC_FRONT_LIBRARY_H

#include "front/types.h"

enum library_id {
  LIBRARY_PRINT,
  LIBRARY_PRINT_ERR,
  LIBRARY_PRINTLN,
  LIBRARY_PRINT_INT,
  LIBRARY_PRINTI,
  LIBRARY_ITOA,
  LIBRARY_FLUSH,
  LIBRARY_GETCHAR,
  LIBRARY_ORD,
  LIBRARY_CHR,
  LIBRARY_SIZE,
  LIBRARY_SUBSTRING,
  LIBRARY_CONCAT,
  LIBRARY_STRCMP,
  LIBRARY_STREQ,
  LIBRARY_NOT,
  LIBRARY_EXIT,
  LIBRARY_NEW_INT_ARRAY,
  LIBRARY_NEW_POINTER_ARRAY,
  LIBRARY_FILL_ELEMENTS,
  LIBRARY_COPY_ELEMENTS,
  LIBRARY_COUNT
};

enum library_flag {
  LIBRARY_IN_BOOK = 1 << 0,   /* One of Appel's ten.  */
  LIBRARY_HIDDEN = 1 << 1,    /* Only the compiler calls it.  */
  LIBRARY_ALLOCATES = 1 << 2, /* It may start a collection.  */
  LIBRARY_MAY_FAIL = 1 << 3,  /* It takes the position of the call as one more argument.  */
  LIBRARY_PURE = 1 << 4,      /* Its result depends on its arguments alone; no input or output.  */
  LIBRARY_NO_RETURN = 1 << 5,
  LIBRARY_FRUGAL = 1 << 6, /* It changes no register but those of its arguments.  */
};

enum { LIBRARY_MOST_PARAMETERS = 5 };

struct library_routine {
  const char *name;
  unsigned flags;
  enum type_kind result;
  struct {
    const char *name; /* Null after the last.  */
    enum type_kind type;
  } parameters[LIBRARY_MOST_PARAMETERS + 1];
};

extern const struct library_routine library[LIBRARY_COUNT];

static inline enum library_id library_id(const struct library_routine *routine) {
  return (enum library_id)(routine - library);
}

#endif
