/* tiles.h - the tiles for expressions, which munch.c builds its statements from.  */
#ifndef TIGERC_X86_TILES_H
#define TIGERC_X86_TILES_H

#include "x86/module.h"

struct muncher {
  struct module *module;
  struct assem_fn *fn;
  instr_vec *out;
  struct position at;
};

/* Adds an instruction that covers TILE.  The operands that it lacks are left out.  */
#define EMIT(m, tile, op, ...) munch_emit(m, tile, op, (struct operand[MOST_OPERANDS]){__VA_ARGS__})
struct instr *munch_emit(struct muncher *m, const char *tile, enum x86_op op,
                         const struct operand *operands);

/* What an operand may be, besides a temporary.  */
enum { OR_IMMEDIATE = 1 << 0, OR_MEMORY = 1 << 1 };

/* The value of E as an operand.  Nothing may be written to it: it may be a variable's own.  */
struct operand munch_operand(struct muncher *m, const struct tree_exp *e, unsigned allowed);

/* Computes E in the temporary TO, which E may read only if munch_can_target says so.  */
void munch_into(struct muncher *m, int to, const struct tree_exp *e);
bool munch_can_target(int to, const struct tree_exp *e);

/* The place that the MEM stands for.  */
struct operand munch_address(struct muncher *m, const struct tree_exp *mem);

/* Sets the flags, and gives the relation to test them for.  */
enum relop munch_compare(struct muncher *m, enum relop relop, const struct tree_exp *left,
                         const struct tree_exp *right);

#endif
