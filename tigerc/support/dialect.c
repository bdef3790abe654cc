/* dialect.c - the table of dialects.  */
#include "support/dialect.h"

#define IMPORTS (RULE_IMPORTS | RULE_DECLARATIONS)
#define OBJECTS (RULE_OBJECTS | RULE_CLASS_WORDS)

static const dialect standards[] = {
    [STANDARD_TIGERC] = 0,
    [STANDARD_APPEL] = RULE_BOOK_ESCAPES | RULE_BOOK_LIBRARY,
    [STANDARD_EPITA] = IMPORTS | RULE_CLASS_WORDS | RULE_OCTAL_STRINGS | RULE_SMALL_LITERALS |
                       RULE_PLAIN_SPACE | RULE_LF_CR | RULE_THREE_SPACES | RULE_BOOLEAN_LOGIC |
                       RULE_VOID_EQUALITY | RULE_NO_NIL_ARMS | RULE_CLOSED_INITIALISERS |
                       RULE_SMALL_LIBRARY | RULE_TERSE_FAILURES | RULE_DOTTED_MEMBERS |
                       RULE_PRIVATE_SELF | RULE_EXACT_CLASS_EQUALITY,
};

/* Where functions are values, they need the name space of the variables.  */
dialect dialect_of(struct dialect_options options) {
  dialect rules = standards[options.standard] | (options.imports ? IMPORTS : 0) |
                  (options.objects ? OBJECTS : 0);
  return options.closures ? (rules | RULE_CLOSURES) & ~(dialect)RULE_THREE_SPACES : rules;
}

dialect dialect_of_import(dialect importer) {
  return importer | RULE_ONLY_DECLARATIONS;
}

dialect dialect_of_prelude(dialect program) {
  return (dialect_of_import(program) | RULE_IMPORTS | RULE_PRELUDE) & ~standards[STANDARD_APPEL];
}
