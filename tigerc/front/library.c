/* library.c - the routines of the runtime that compiled code calls.  */
#include "front/library.h"

enum {
  BOOK = LIBRARY_IN_BOOK,
  PURE = LIBRARY_PURE,
  ALLOCATES = LIBRARY_ALLOCATES,
  FAILS = LIBRARY_MAY_FAIL,
  CONSTRUCTOR = LIBRARY_HIDDEN | ALLOCATES | FAILS,
  BULK = LIBRARY_HIDDEN | LIBRARY_FRUGAL,
};

/* clang-format off */
#define INT(name) {#name, TYPE_INT}
#define ARRAY(name) {#name, TYPE_ARRAY}
#define STRING(name) {#name, TYPE_STRING}

const struct library_routine library[LIBRARY_COUNT] = {
  [LIBRARY_PRINT]     = {"print",     BOOK,                     TYPE_VOID,   {STRING(s)}},
  [LIBRARY_PRINT_ERR] = {"print_err", 0,                        TYPE_VOID,   {STRING(s)}},
  [LIBRARY_PRINTLN]   = {"println",   0,                        TYPE_VOID,   {STRING(s)}},
  [LIBRARY_PRINT_INT] = {"print_int", 0,                        TYPE_VOID,   {INT(i)}},
  [LIBRARY_PRINTI]    = {"printi",    0,                        TYPE_VOID,   {INT(i)}},
  [LIBRARY_ITOA]      = {"itoa",      PURE | ALLOCATES,         TYPE_STRING, {INT(i)}},
  [LIBRARY_FLUSH]     = {"flush",     BOOK,                     TYPE_VOID,   {{0}}},
  [LIBRARY_GETCHAR]   = {"getchar",   BOOK,                     TYPE_STRING, {{0}}},
  [LIBRARY_ORD]       = {"ord",       BOOK | PURE,              TYPE_INT,    {STRING(s)}},
  [LIBRARY_CHR]       = {"chr",       BOOK | PURE | FAILS,      TYPE_STRING, {INT(i)}},
  [LIBRARY_SIZE]      = {"size",      BOOK | PURE,              TYPE_INT,    {STRING(s)}},
  [LIBRARY_SUBSTRING] = {"substring", BOOK | PURE | ALLOCATES | FAILS,
                         TYPE_STRING, {STRING(s), INT(first), INT(n)}},
  [LIBRARY_CONCAT]    = {"concat",    BOOK | PURE | ALLOCATES,  TYPE_STRING, {STRING(a), STRING(b)}},
  [LIBRARY_STRCMP]    = {"strcmp",    PURE,                     TYPE_INT,    {STRING(a), STRING(b)}},
  [LIBRARY_STREQ]     = {"streq",     PURE,                     TYPE_INT,    {STRING(a), STRING(b)}},
  [LIBRARY_NOT]       = {"not",       BOOK | PURE,              TYPE_INT,    {INT(i)}},
  [LIBRARY_EXIT]      = {"exit",      BOOK | LIBRARY_NO_RETURN, TYPE_VOID,   {INT(status)}},

  [LIBRARY_NEW_INT_ARRAY]     = {"new_int_array",     CONSTRUCTOR,
                                 TYPE_ARRAY, {INT(length), INT(initial)}},
  [LIBRARY_NEW_POINTER_ARRAY] = {"new_pointer_array", CONSTRUCTOR,
                                 TYPE_ARRAY, {INT(length), {"initial", TYPE_RECORD}}},
  [LIBRARY_FILL_ELEMENTS]     = {"fill_elements",     BULK,
                                 TYPE_VOID, {ARRAY(to), INT(first), INT(count), INT(value)}},
  [LIBRARY_COPY_ELEMENTS]     = {"copy_elements",     BULK,
                                 TYPE_VOID, {ARRAY(to), INT(first), INT(count),
                                             ARRAY(from), INT(from_first)}},
};
/* clang-format on */
