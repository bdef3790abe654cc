/* grammar.h - a machine's tiles, as a tree grammar.  docs/tiles.md has the notation.  */
#ifndef TIGERC_BACK_GRAMMAR_H
#define TIGERC_BACK_GRAMMAR_H

#include "back/node.h"

/* One row of a machine's table.  The first row's nonterminal is the goal of a statement.  */
struct tile_row {
  const char *nonterminal, *pattern;
  bool (*condition)(const struct node *root); /* Null for none; a chain has none.  */
  int cost;
  const char *code;
};

enum { MOST_PARTS = 12, STATEMENT = 0, NOT_A_LEAF = -1, ANY_COUNT = -1, NO_PART = -1 };

/* One node of a pattern.  */
struct part {
  const char *name;   /* As the pattern writes it.  */
  uint64_t operators; /* The set of those that it may stand on.  */
  int parent, place;  /* It is on that kid of that part.  */
  int count;          /* Of kids, or ANY_COUNT.  */
  int goal;           /* A nonterminal, or NOT_A_LEAF.  */
  int same_as;        /* The part whose tree it repeats, or NO_PART.  */
  bool has_constant;
  int64_t constant, most; /* The range that it must be in.  */
};

struct tile {
  const struct tile_row *row;
  int number; /* From 1, in the order of the rows.  */
  int nonterminal;
  VEC(struct part) parts; /* In preorder.  */
  int_vec leaves;         /* The parts that have goals.  */
  bool repeats;           /* The last leaf stands for any number of kids.  */
  bool is_plain; /* The operators of its root and of the kids say all about its pattern.  */
  uint64_t kid_operators[GLANCED_KIDS];
};

typedef VEC(const struct tile *) tile_vec;

struct grammar {
  VEC(struct tile) tiles;
  VEC(const char *) nonterminals;
  tile_vec candidates[MOST_NONTERMINALS][NODE_OPERATOR_COUNT]; /* By goal and root.  */
  tile_vec rooted_at[NODE_OPERATOR_COUNT];                     /* All but the chains.  */
  tile_vec chains_from[MOST_NONTERMINALS];
};

struct grammar_error {
  int row;
  const char *message;
};

/* Reads the patterns of ROWS, which must last.  Gives null if it has filled ERROR.  */
const struct grammar *grammar_read(struct arena *arena, const struct tile_row *rows, int count,
                                   struct grammar_error *error);

/* A chain's pattern is one nonterminal: it covers no node, and only changes the goal.  */
static inline int chain_goal(const struct tile *tile) {
  return tile->parts.at[0].goal;
}

static inline bool tile_is_chain(const struct tile *tile) {
  return chain_goal(tile) != NOT_A_LEAF;
}

#endif
