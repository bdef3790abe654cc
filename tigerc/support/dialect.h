/* dialect.h - the rules by which one Tiger differs from another.  docs/dialects.md defines them. */
#ifndef TIGERC_SUPPORT_DIALECT_H
#define TIGERC_SUPPORT_DIALECT_H

#include <stdbool.h>

/* A dialect is a set of these.  The empty set is tigerc's own Tiger.  */
enum dialect_rule {
  RULE_IMPORTS = 1 << 0,           /* `import' and `primitive' are keywords.  */
  RULE_DECLARATIONS = 1 << 1,      /* A program may be declarations, and `_main' is a name.  */
  RULE_ONLY_DECLARATIONS = 1 << 2, /* The file is imported.  */
  RULE_PRELUDE = 1 << 3,           /* It is a prelude, or one imports it.  */
  RULE_CLOSURES = 1 << 4,
  RULE_OBJECTS = 1 << 5,
  RULE_CLASS_WORDS = 1 << 6, /* `class', `extends', `method' and `new' are keywords.  */

  RULE_BOOK_ESCAPES = 1 << 7,
  RULE_BOOK_LIBRARY = 1 << 8,

  RULE_OCTAL_STRINGS = 1 << 9, /* With line breaks, but no `\^c' and no gaps.  */
  RULE_SMALL_LITERALS = 1 << 10,
  RULE_PLAIN_SPACE = 1 << 11, /* No form feed or vertical tab.  */
  RULE_LF_CR = 1 << 12,       /* That is one line end.  */
  RULE_THREE_SPACES = 1 << 13,
  RULE_BOOLEAN_LOGIC = 1 << 14,
  RULE_VOID_EQUALITY = 1 << 15,
  RULE_NO_NIL_ARMS = 1 << 16,
  RULE_CLOSED_INITIALISERS = 1 << 17, /* No `break' leaves one.  */
  RULE_SMALL_LIBRARY = 1 << 18,
  RULE_TERSE_FAILURES = 1 << 19,
  RULE_DOTTED_MEMBERS = 1 << 20,
  RULE_PRIVATE_SELF = 1 << 21,
  RULE_EXACT_CLASS_EQUALITY = 1 << 22,
};

typedef unsigned dialect;

enum standard { STANDARD_TIGERC, STANDARD_APPEL, STANDARD_EPITA }; /* --std.  */

/* What the command line says.  */
struct dialect_options {
  enum standard standard;
  bool imports, objects, closures;
};

dialect dialect_of(struct dialect_options options);

/* That of a file which one in IMPORTER imports; and that of a prelude for a PROGRAM.  */
dialect dialect_of_import(dialect importer);
dialect dialect_of_prelude(dialect program);

#endif
