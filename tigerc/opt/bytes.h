/* bytes.h - what the passes that take strings apart have in common.  */
#ifndef TIGERC_OPT_BYTES_H
#define TIGERC_OPT_BYTES_H

#include "opt/summary.h"

/* The empty string has a first byte too, which is zero.  */
static inline struct value *string_byte(const struct cursor *c, struct value *string,
                                        struct value *index) {
  return ssa_load(c, c->ssa->optimiser->unit->byte, string, index);
}

static inline struct value *flag_of(const struct cursor *c, enum relop relop, struct value *left,
                                    struct value *right) {
  struct value *one = ssa_const(c->ssa, 1);
  return ssa_select(c, relop, left, right, one, ssa_const(c->ssa, 0));
}

/* Whether STRING has at most one byte, and its code is at hand: what `ord' gives.  */
static inline bool is_short(const struct value *string) {
  return string->op == SSA_CHAR || string->op == SSA_SHORT ||
         (string->op == SSA_NAME && string->literal->length <= 1);
}

struct value *code_of_short(struct ssa *ssa, const struct value *string);
struct value *ord_of(const struct cursor *c, struct value *string);

/* Gives what takes the place of VALUE, or null if that stays.  It adds any code at the cursor,
   which it may leave in a new block.  It sees the ends of blocks too, but they stay.  */
typedef struct value *expander(void *data, struct cursor *c, struct value *value);
void expand_values(struct ssa *ssa, expander *expand, void *data);

#endif
