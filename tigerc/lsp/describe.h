/* describe.h - what a name stands for, written much as its declaration is.  */
#ifndef TIGERC_LSP_DESCRIBE_H
#define TIGERC_LSP_DESCRIBE_H

#include "lsp/index.h"

/* A line with a list in it, such as "function f(a: int): int".  */
struct heading {
  const char *before, *after;
  word_vec items;
};

struct heading heading_of_function(struct arena *arena, const struct function *function);
/* Of a record, as it is made; or of a function type.  */
struct heading heading_of_type(struct arena *arena, const struct type *type);

#define ITEM_SEPARATOR ", "
const char *heading_text(struct arena *arena, struct heading heading);

const char *describe(struct arena *arena, struct entity entity);

/* The protocol's SymbolKind and CompletionItemKind.  */
struct kinds {
  int symbol, completion;
};

struct kinds kinds_of(struct entity entity);

#endif
