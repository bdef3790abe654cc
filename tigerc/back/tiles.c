/* tiles.c - whether a pattern fits a tree.  */
#include "back/tiles.h"

/* It knows only the operators of which places are commonly made.  */
static bool same_tree(const struct tree_exp *a, const struct tree_exp *b) {
  bool same = a->kind == b->kind && a->count == b->count &&
              (a->kind == TREE_FP || (a->kind == TREE_TEMP && a->temp == b->temp) ||
               (a->kind == TREE_CONST && a->constant == b->constant) ||
               (a->kind == TREE_NAMED && a->leaf == b->leaf) ||
               (a->kind == TREE_BINOP && a->binop == b->binop) ||
               (a->kind == TREE_MEM && a->access == b->access));
  for (int i = 0; same && i < a->count; i++)
    same = same_tree(a->operands[i], b->operands[i]);
  return same;
}

/* A part that repeats another is never the root, so its node is no statement.  */
static bool is_expression(const struct node *kid) {
  return kid->op != NODE_COMPARE;
}

static bool part_fits(const struct part *part, const struct node *node, const struct match *match) {
  if ((part->operators >> node->op & 1) == 0)
    return false;
  if (part->same_as != NO_PART) {
    const struct node *other = match->nodes[part->same_as];
    return node->op == other->op && is_expression(node) && same_tree(node->exp, other->exp);
  }
  return (part->count == ANY_COUNT || part->count == node->count) &&
         (!part->has_constant ||
          (node->exp->kind == TREE_CONST && part->constant <= node->exp->constant &&
           node->exp->constant <= part->most));
}

static inline bool lay(const struct tile *tile, struct node *root, struct match *match, bool test) {
  const struct part *parts = tile->parts.at;
  int fixed = tile->parts.count - tile->repeats;
  match->tile = tile;
  match->leaf_count = tile->leaves.count;
  for (int i = 0; i < fixed; i++) {
    match->nodes[i] = i == 0 ? root : &match->nodes[parts[i].parent]->kids[parts[i].place];
    if (test && !part_fits(&parts[i], match->nodes[i], match))
      return false;
  }
  if (tile->repeats) {
    const struct node *parent = match->nodes[parts[fixed].parent];
    match->nodes[fixed] = parent->kids;
    match->leaf_count += parent->count - 1;
  }
  return true;
}

bool pattern_fits(const struct tile *tile, struct node *root, struct match *match) {
  return lay(tile, root, match, true);
}

void match_chosen(const struct grammar *grammar, struct leaf leaf, struct match *match) {
  const struct tile *tile = chosen_tile(grammar, leaf);
  if (tile->is_plain)
    lay_plain(tile, leaf.node, match);
  else
    lay(tile, leaf.node, match, false);
}
