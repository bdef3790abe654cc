/* optimum.c - dynamic programming (Appel, section 9.1): from the leaves up, the cheapest tile for
   each node and each nonterminal.

   Of two that cost the same it takes the earlier row, as munch would.  */
#include "back/tiles.h"

/* Keeps TILE, which covers NODE at COST in all, if it is the best so far.  Gives the set of the
   nonterminals that this improves: the tile's own, or none.  */
static inline unsigned offer(struct node *node, const struct tile *tile, int cost) {
  int goal = tile->nonterminal;
  if (node->tiles[goal] != TILE_UNKNOWN &&
      (cost == node->costs[goal] ? tile->number >= node->tiles[goal] : cost > node->costs[goal]))
    return 0;
  node->tiles[goal] = (unsigned char)tile->number;
  node->costs[goal] = cost;
  return 1U << goal;
}

/* A tile costs its own price, and the best for each of its leaves.  */
static unsigned try_tile(struct node *node, const struct tile *tile) {
  struct match match;
  if (!tile_matches(tile, node, &match))
    return 0;
  int cost = tile->row->cost;
  for (int i = 0; i < match.leaf_count; i++) {
    struct leaf leaf = match_leaf(&match, i);
    if (!node_reaches(leaf.node, leaf.goal))
      return 0;
    cost += leaf.node->costs[leaf.goal];
  }
  return offer(node, tile, cost);
}

/* A nonterminal that has IMPROVED may be the best way to others.  */
static void try_chains(const struct grammar *grammar, struct node *node, unsigned improved) {
  while (improved != 0) {
    int from = __builtin_ctz(improved), cost = node->costs[from];
    improved &= improved - 1;
    tile_vec chains = grammar->chains_from[from];
    VEC_EACH(chain, chains)
      improved |= offer(node, chain, cost + chain->row->cost);
  }
}

static void find_costs(struct arena *arena, const struct grammar *grammar, struct node *node) {
  for (int i = 0; i < node->count; i++)
    find_costs(arena, grammar, &node->kids[i]);
  if (node->costs == NULL)
    node->costs = NEW_ARRAY(arena, int, grammar->nonterminals.count);
  unsigned improved = 0;
  tile_vec tiles = grammar->rooted_at[node->op];
  VEC_EACH(tile, tiles)
    if (tile_may_match(tile, node))
      improved |= try_tile(node, tile);
  try_chains(grammar, node, improved);
}

bool tile_optimally(struct node_pool *pool, const struct grammar *grammar, struct node *root) {
  find_costs(pool->arena, grammar, root);
  return node_reaches(root, STATEMENT);
}
