/* listing_parse.h - the statements of a listing, before they are joined in a flow graph.  */
#ifndef TIGERC_INSPECT_LISTING_PARSE_H
#define TIGERC_INSPECT_LISTING_PARSE_H

#include "inspect/listing.h"
#include "support/symbol.h"

struct statement {
  struct instr *instr; /* Null for a label.  The name of its opcode has a `%' for each operand.  */
  struct span span;
  const struct symbol *label; /* That it defines, or may jump to.  */
  struct span label_span;
  bool falls_through;
};

struct listing {
  struct diagnostics *diag;
  struct assem_fn *fn;
  struct symbol_table symbols;
  VEC(struct statement) statements;
};

extern const struct opcode listing_move;

/* Fills STATEMENTS, and gives FN its temporaries.  */
void listing_parse(struct listing *listing);

#endif
