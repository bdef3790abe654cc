/* tiles.h - covering a statement with tiles, for any machine (Appel, chapter 9).

   To cover a node is to choose a tile for it and a goal, which is a nonterminal.  The leaves of
   that tile are further nodes with goals.  What the tiles emit is the machine's own business.  */
#ifndef TIGERC_BACK_TILES_H
#define TIGERC_BACK_TILES_H

#include "back/grammar.h"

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

/* A quick first test of a tile whose own root fits ROOT.  */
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

/* Whether TILE, which may match at ROOT, does, and its condition holds.  Its leaves are not yet
   tried.  */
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
