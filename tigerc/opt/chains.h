/* chains.h - trees of concats as lists of pieces, and the few things that the passes on strings
   all need.  */
#ifndef TIGERC_OPT_CHAINS_H
#define TIGERC_OPT_CHAINS_H

#include "opt/summary.h"

/* Makes each tree of concats one call, a chain, with an argument for each piece.  Only append.c
   knows what to do with those: SSA is not tidy until it has.  */
void fuse_chains(struct ssa *ssa);

static inline bool is_concat(const struct value *value) {
  return is_routine_call(value, LIBRARY_CONCAT);
}

/* A piece that is in no block: a call of `repeat' that its chain is to do in passing.  */
static inline bool is_run(const struct value *piece) {
  return is_routine_call(piece, LIBRARY_REPEAT) && piece->removed;
}

static inline bool is_length(const struct value *value) {
  return value->op == SSA_LOAD && value->access->kind == ACCESS_LENGTH;
}

/* The size of PIECE, with ACCESS if that takes a load.  */
struct value *size_of_piece(const struct cursor *c, struct value *piece,
                            const struct access *access);

/* An instruction like VALUE, for the cursor's block and not yet in it.  */
struct value *copy_of(const struct cursor *c, const struct value *value);

#endif
