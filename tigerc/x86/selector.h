/* selector.h - from the tiles that cover a statement to its instructions.  */
#ifndef TIGERC_X86_SELECTOR_H
#define TIGERC_X86_SELECTOR_H

#include "back/tiles.h"
#include "x86/module.h"

struct selector {
  struct module *module;
  struct tile_set *tiles;
  struct assem_fn *fn;
  instr_vec *out;
  struct position at;
  bool is_hot; /* The block may run many times.  */
  int total;   /* The cost of the statement's tiles so far.  */
};

/* The caller sets OUT.  */
struct selector selector_new(struct module *module, struct assem_fn *fn);

/* Covers STM by the module's method, and adds its instructions.  */
void select_stm(struct selector *s, const struct tree_stm *stm);

/* Adds the instructions of LEAF, which has been covered, and gives the operand that it stands for.
   Nothing may be written to that.  */
struct operand select_operand(struct selector *s, struct leaf leaf);

/* Adds an instruction for the reason WHY or, if that is null, for the tile whose code is running.
   The operands that it lacks are left out.  */
#define EMIT(s, why, op, ...) select_instr(s, why, op, (struct operand[MOST_OPERANDS]){__VA_ARGS__})
struct instr *select_instr(struct selector *s, const char *why, enum x86_op op,
                           const struct operand *operands);

#endif
