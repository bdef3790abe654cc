/* print_tiles.h - what dumps say of tiles and their costs.  */
#ifndef TIGERC_BACK_PRINT_TILES_H
#define TIGERC_BACK_PRINT_TILES_H

#include "back/print_table.h"
#include "back/tiles.h"

/* The tile chosen for LEAF, with those under it that cost nothing, in the manner of the book's
   figures: "PLUS(e, MEM(e))".  */
const char *tile_describe(struct arena *arena, const struct grammar *grammar, struct leaf leaf);

/* What a dump says beside an instruction.  */
struct tile_note {
  const struct grammar *grammar;
  struct node *tree; /* At the first of a statement, if its nodes have costs.  */
  int cost;          /* At the first of a tile.  */
  int total;         /* At the last of a statement.  */
};

/* A row for each node of the statement ROOT, which came from AT: its least cost, and the tile that
   gives it.  */
void table_best_costs(struct table *table, const struct grammar *grammar, struct node *root,
                      struct position at);

#endif
