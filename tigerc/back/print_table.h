/* print_table.h - what the back end's dumps share: rows whose cells line up, and the text of
   instructions and of sets of temporaries.  */
#ifndef TIGERC_BACK_PRINT_TABLE_H
#define TIGERC_BACK_PRINT_TABLE_H

#include "back/assem.h"
#include "support/memory_stream.h"
#include "support/printer.h"

struct table_row {
  struct position at;
  int depth;
  long start; /* In CELLS.  */
};

struct table {
  struct arena arena;
  const struct assem_fn *fn;
  FILE *out; /* Takes the cells of the current row, with a tab between two.  */
  struct memory_stream cells;
  VEC(struct table_row) rows;
  int *parts; /* In a listing, by block: its place on a line that has several, or 0.  */
};

void table_begin(struct table *table, const struct assem_fn *fn);
/* Starts a row that came from AT, indented by DEPTH levels.  */
void table_row(struct table *table, struct position at, int depth);
/* Prints the rows, and frees the table.  A row with one cell ends the columns above it, unless it
   is a label.  */
void table_end(struct table *table, struct printer *printer);

/* A row with one cell, that came from no place.  */
void table_text(struct table *table, int depth, const char *format, ...) PRINTF_LIKE(3, 4);
/* The row that names the function, and that with the label of BLOCK, if it has one.  */
void table_heading(struct table *table);
void table_label(struct table *table, const struct assem_block *block, int depth);
/* Starts a row with INSTR, of block N.  */
void table_instr(struct table *table, int n, const struct instr *instr, int depth);

/* Add to the current cell: the name of block N; TEMPS in order, each once; the same in braces.  */
void table_block_name(struct table *table, int n);
void table_temps(struct table *table, const int *temps, int count);
void table_set(struct table *table, const char *name, const int *temps, int count);

/* A register's name or a temporary's, whether or not that has been spilled since.  */
void print_node(FILE *out, const struct assem_fn *fn, int temp);

#endif
