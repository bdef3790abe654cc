/* tiles.h - a machine's tiles as a tree grammar, and the covering of a statement with them (Appel,
   chapter 9).  docs/tiles.md has the notation.

   To cover a node is to choose a tile for it and a goal, which is a nonterminal.  The leaves of
   that tile are further nodes with goals.  What the tiles emit is the machine's own business.  */
#ifndef TIGERC_BACK_TILES_H
#define TIGERC_BACK_TILES_H

#include "ir/tree.h"

enum { MOST_TILES = 254, MOST_NONTERMINALS = 24, MOST_PARTS = 12 };

/* The operators of this many kids rule most tiles out at a glance.  */
enum { GLANCED_KIDS = 2 };

/* Trees, as patterns see them.  */

/* clang-format off */
#define NODE_OPERATORS(X)                                                                          \
  X(CONST) X(NAME) X(TEMP) X(FP) X(MEM) X(CALL) X(ALLOC) X(SELECT) X(CHAR) X(COMPARE)              \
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

/* Grammars.  */

/* One row of a machine's table.  The first row's nonterminal is the goal of a statement.  */
struct tile_row {
  const char *nonterminal, *pattern;
  bool (*condition)(const struct node *root); /* May be null, and is for a chain.  */
  int cost;
  const char *code;
};

enum { STATEMENT = 0, NOT_A_LEAF = -1, ANY_COUNT = -1, NO_PART = -1 };

/* One node of a pattern.  */
struct part {
  const char *name;   /* As the pattern writes it.  */
  uint64_t operators; /* The set of those that it may stand on.  */
  int parent, place;  /* It is on that kid of that part.  */
  int count;          /* Of kids, or ANY_COUNT.  */
  int goal;           /* A nonterminal, or NOT_A_LEAF.  */
  int same_as;        /* The part whose tree it repeats, or NO_PART.  */
  bool has_constant;
  int64_t constant;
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

/* Laying a tile on a tree.  */

struct match {
  const struct tile *tile;
  int leaf_count;
  struct node *nodes[MOST_PARTS]; /* By part.  */
};

struct leaf {
  struct node *node;
  int goal;
};

/* A quick test that every tile passes which matches at ROOT.  */
static inline bool tile_may_match(const struct tile *tile, const struct node *root) {
  return (tile->kid_operators[0] >> root->kid_ops[0] & 1) != 0 &&
         (tile->kid_operators[1] >> root->kid_ops[1] & 1) != 0;
}

static inline void lay_plain(const struct tile *tile, struct node *root, struct match *match) {
  match->tile = tile;
  match->leaf_count = tile->leaves.count;
  match->nodes[0] = root;
  for (int i = 1; i < tile->parts.count; i++)
    match->nodes[i] = &root->kids[i - 1];
}

bool pattern_fits(const struct tile *tile, struct node *root, struct match *match);

/* Whether TILE fits at ROOT, where it may match, and its condition holds.  Its leaves are not
 * tried.  */
static inline bool tile_matches(const struct tile *tile, struct node *root, struct match *match) {
  if (tile->is_plain && root->count <= GLANCED_KIDS)
    lay_plain(tile, root, match);
  else if (!pattern_fits(tile, root, match))
    return false;
  return tile->row->condition == NULL || tile->row->condition(root);
}

static inline struct leaf match_leaf(const struct match *match, int i) {
  int_vec leaves = match->tile->leaves;
  int repeat = i < leaves.count ? 0 : i - (leaves.count - 1), part = leaves.at[i - repeat];
  return (struct leaf){match->nodes[part] + repeat, match->tile->parts.at[part].goal};
}

/* Covering.  Each method says whether the statement ROOT has a cover, and takes linear time.  */

enum tiling { TILING_MUNCH, TILING_OPTIMUM };

bool tile_by_munch(const struct grammar *grammar, struct node *root);
bool tile_optimally(struct node_pool *pool, const struct grammar *grammar, struct node *root);

static inline bool node_reaches(const struct node *node, int goal) {
  return node->tiles[goal] != TILE_UNKNOWN && node->tiles[goal] != TILE_NONE;
}

static inline const struct tile *chosen_tile(const struct grammar *grammar, struct leaf leaf) {
  return &grammar->tiles.at[leaf.node->tiles[leaf.goal] - 1];
}

/* Lays the tile that was chosen for LEAF.  */
void match_chosen(const struct grammar *grammar, struct leaf leaf, struct match *match);

#endif
