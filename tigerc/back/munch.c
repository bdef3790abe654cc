/* munch.c - maximal munch (Appel, section 9.1): from the root down, the first tile that fits.

   A table lists its larger tiles first.  Costs play no part.  */
#include "back/tiles.h"

static bool munch(const struct grammar *grammar, struct leaf leaf, unsigned waiting);

/* Kept apart so that the chains of a tall tree take little stack.  */
__attribute__((noinline)) static bool fits(const struct grammar *grammar, const struct tile *tile,
                                           struct node *node) {
  struct match match;
  if (!tile_matches(tile, node, &match))
    return false;
  for (int i = 0; i < match.leaf_count; i++)
    if (!munch(grammar, match_leaf(&match, i), 0))
      return false;
  return true;
}

/* WAITING is the set of this node's goals whose chains have led here: a circle must not go back to
   them.  The node remembers the answer, for a tile may cover one leaf and then fail at the next. */
static bool munch(const struct grammar *grammar, struct leaf leaf, unsigned waiting) {
  struct node *node = leaf.node;
  if (node->tiles[leaf.goal] != TILE_UNKNOWN || (waiting & 1U << leaf.goal))
    return node_reaches(node, leaf.goal);
  VEC_EACH(tile, grammar->candidates[leaf.goal][node->op])
    if (tile_is_chain(tile)
            ? munch(grammar, (struct leaf){node, chain_goal(tile)}, waiting | 1U << leaf.goal)
            : tile_may_match(tile, node) && fits(grammar, tile, node)) {
      node->tiles[leaf.goal] = (unsigned char)tile->number;
      return true;
    }
  if (waiting == 0)
    node->tiles[leaf.goal] = TILE_NONE;
  return false;
}

bool tile_by_munch(const struct grammar *grammar, struct node *root) {
  return munch(grammar, (struct leaf){root, STATEMENT}, 0);
}
