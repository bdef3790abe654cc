/* node.h - a statement as the patterns of tiles see it, with room to note the tiles chosen.  */
#ifndef TIGERC_BACK_NODE_H
#define TIGERC_BACK_NODE_H

#include "ir/tree.h"

enum { MOST_TILES = 254, MOST_NONTERMINALS = 24 };

/* The operators of this many kids rule most tiles out at a glance.  */
enum { GLANCED_KIDS = 2 };

/* clang-format off */
#define NODE_OPERATORS(X)                                                                          \
  X(CONST) X(NAME) X(TEMP) X(FP) X(MEM) X(CALL) X(ALLOC) X(SELECT) X(CHAR) X(COMPARE) X(UNKNOWN)   \
  X(MOVE) X(EXP) X(LABEL) X(CHECK) X(JUMP) X(CJUMP) X(SWITCH) X(RETURN) X(TAIL_CALL) X(UNREACHABLE)

#define X(id) NODE_##id,
#define Y(id, ...) NODE_##id,
enum node_operator { BINOPS(Y) NODE_OPERATORS(X) NODE_OPERATOR_COUNT };
#undef X
#undef Y
/* clang-format on */

extern const char *const node_operator_names[NODE_OPERATOR_COUNT];

/* A statement or an expression.  The operands that a CJUMP or a SELECT compares are under a COMPARE
   of their own.  What a tree shares has a node for each use.  */
struct node {
  enum node_operator op : 8;
  unsigned char kid_ops[GLANCED_KIDS]; /* NODE_OPERATOR_COUNT where there is none.  */
  int count;
  struct node *kids;
  union {
    const struct tree_exp *exp;
    const struct tree_stm *stm;
    enum relop relop; /* Of a COMPARE.  */
  };
  unsigned char tiles[MOST_NONTERMINALS]; /* By goal: the number of the chosen one, or these.  */
  int *costs;                             /* By goal, if the method finds them.  */
};

enum { TILE_UNKNOWN = 0, TILE_NONE = MOST_TILES + 1 };

/* Room for the nodes of one statement at a time.  It starts with only its arena.  */
struct node_pool {
  struct arena *arena;
  struct node *nodes;
  int count, capacity;
};

/* The tree of the canonical statement STM, which lasts until POOL is used again.  */
struct node *node_of_stm(struct node_pool *pool, const struct tree_stm *stm);

#endif
