/* tiler.h - what the tests of the tiler share.  */
#ifndef TIGERC_TESTSUITE_TILER_H
#define TIGERC_TESTSUITE_TILER_H

#include "back/assem.h"
#include "back/tiles.h"
#include "ir/unit.h"

/* trees.c: random canonical statements.  */

enum { VARIABLES = 3 }; /* The temporaries from FIRST_TEMP on.  */

struct forest {
  struct tree_builder b;
  struct unit *unit;
  const struct access *field, *element, *outer, *plain;
  const struct layout *layout;
  const struct symbol *literal;
  uint64_t seed;
};

void forest_init(struct forest *forest, struct arena *arena);
/* A statement of about SIZE operators: of any kind, or of those that the book's trees have.  */
struct tree_stm *random_stm(struct forest *forest, int size);
struct tree_stm *random_book_stm(struct forest *forest, int size);

/* search.c: it shares only the rows and the nodes with the tiler.  */

enum { NO_COVER = -1 };

/* The least cost of all the tilings of the statement ROOT, or NO_COVER.  */
int cheapest_tiling(const struct grammar *grammar, struct node *root);

/* The cost of the tiling that was chosen, or NO_COVER if it is none.  Marks its tiles in USED, by
   number.  */
int chosen_cost(const struct grammar *grammar, struct node *root, bool *used);

/* simulate.c.  */

struct module;

/* Whether INSTRS do what STM does, in a state that SEED decides.  */
bool do_the_same(struct module *module, const struct tree_stm *stm, const struct assem_fn *fn,
                 instr_vec instrs, uint64_t seed);

#endif
