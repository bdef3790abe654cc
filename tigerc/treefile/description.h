/* description.h - a machine's tiles, read from text: --tiles.  docs/machines.md has the format.  */
#ifndef TIGERC_TREEFILE_DESCRIPTION_H
#define TIGERC_TREEFILE_DESCRIPTION_H

#include "back/grammar.h"
#include "support/diagnostic.h"

/* A stretch of an instruction's text.  */
struct piece {
  enum piece_kind {
    PIECE_TEXT,
    PIECE_PART,
    PIECE_OUT,
    PIECE_RELATION,
    PIECE_TRUE,
    PIECE_FALSE
  } kind;
  const char *text;
  int part; /* Of the tile's pattern.  */
};

typedef VEC(struct piece) piece_vec;

struct described_tile {
  const char *written; /* Its nonterminal and pattern.  */
  VEC(piece_vec) instructions;
  piece_vec result; /* What it stands for in the tile above.  */
};

struct description {
  const struct grammar *grammar;
  struct described_tile *tiles; /* By number.  */
  int highest_cost;
};

/* The text of the machine called NAME, if it comes with tigerc; else null.  */
const struct source *description_shipped(const char *name);

/* Reads DIAG's source, into its arena.  Null after an error.  */
const struct description *description_read(struct diagnostics *diag);

#endif
