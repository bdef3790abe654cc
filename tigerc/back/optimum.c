/* optimum.c - dynamic programming (Appel, section 9.1): from the leaves up, the cheapest tile for
   each node and each nonterminal.

   Of two that cost the same it takes the earlier row, as munch would.  */
#include "back/tiles.h"

/* Keeps TILE, which covers NODE at COST in all, if it is the best so far.  Its nonterminal may then
   be the best way to others.  */
static void offer(const struct grammar *grammar, struct node *node, const struct tile *tile,
                  int cost) {
  int goal = tile->nonterminal;
  if (node_reaches(node, goal) &&
      (cost == node->costs[goal] ? tile->number >= node->tiles[goal] : cost > node->costs[goal]))
    return;
  node->tiles[goal] = (unsigned char)tile->number;
  node->costs[goal] = cost;
  VEC_EACH(chain, grammar->chains_from[goal])
    if (tile_allows(chain, node))
      offer(grammar, node, chain, cost + chain->row->cost);
}

static void try_tile(const struct grammar *grammar, struct node *node, const struct tile *tile) {
  struct match match;
  if (!tile_matches(tile, node, &match))
    return;
  int cost = tile->row->cost;
  for (int i = 0; i < match.leaf_count; i++) {
    struct leaf leaf = match_leaf(&match, i);
    if (!node_reaches(leaf.node, leaf.goal))
      return;
    cost += leaf.node->costs[leaf.goal];
  }
  offer(grammar, node, tile, cost);
}

static void find_costs(struct arena *arena, const struct grammar *grammar, struct node *node) {
  for (int i = 0; i < node->count; i++)
    find_costs(arena, grammar, &node->kids[i]);
  if (node->costs == NULL)
    node->costs = NEW_ARRAY(arena, int, grammar->nonterminals.count);
  VEC_EACH(tile, grammar->rooted_at[node->op])
    if (tile_may_match(tile, node))
      try_tile(grammar, node, tile);
}

bool tile_optimally(struct node_pool *pool, const struct grammar *grammar, struct node *root) {
  find_costs(pool->arena, grammar, root);
  return node_reaches(root, STATEMENT);
}
