/* print_tiles.c - what dumps say of tiles and their costs.  */
#include "back/print_tiles.h"

#include <inttypes.h>

/* Deeper nodes are indented no further.  */
enum { DEEPEST_NODE = 16 };

typedef VEC(char) text;

static void add_text(struct arena *arena, text *to, const char *more) {
  for (; *more != '\0'; more++)
    VEC_PUSH(arena, *to, *more);
}

/* Whether LEAF takes no tile but such as cost nothing, and so is only an operand.  */
static bool is_operand(const struct grammar *grammar, struct leaf leaf) {
  const struct tile *tile = chosen_tile(grammar, leaf);
  for (; tile->row->cost == 0 && tile_is_chain(tile); tile = chosen_tile(grammar, leaf))
    leaf.goal = chain_goal(tile);
  return tile->row->cost == 0 && leaf.node->op != NODE_TEMP && leaf.node->op != NODE_UNKNOWN;
}

static void describe(struct arena *arena, text *to, const struct grammar *grammar,
                     struct leaf leaf);

/* Gives the part after those under N.  */
static int describe_part(struct arena *arena, text *to, const struct grammar *grammar,
                         const struct match *match, int n) {
  const struct tile *tile = match->tile;
  const struct part *part = &tile->parts.at[n];
  struct leaf leaf = {match->nodes[n], part->goal};
  if (tile->repeats && n == tile->parts.count - 1)
    add_text(arena, to, "e...");
  else if (part->same_as != NO_PART)
    add_text(arena, to, "same");
  else if (part->goal != NOT_A_LEAF && is_operand(grammar, leaf))
    describe(arena, to, grammar, leaf);
  else if (part->has_constant && part->constant == part->most)
    add_text(arena, to, arena_printf(arena, "CONST %" PRId64, part->constant));
  else
    add_text(arena, to, part->goal != NOT_A_LEAF ? "e" : node_operator_names[leaf.node->op]);
  int next = n + 1;
  while (next < tile->parts.count && tile->parts.at[next].parent == n) {
    add_text(arena, to, next == n + 1 ? "(" : ", ");
    next = describe_part(arena, to, grammar, match, next);
  }
  add_text(arena, to, next > n + 1 ? ")" : "");
  return next;
}

static void describe(struct arena *arena, text *to, const struct grammar *grammar,
                     struct leaf leaf) {
  while (tile_is_chain(chosen_tile(grammar, leaf)))
    leaf.goal = chain_goal(chosen_tile(grammar, leaf));
  struct match match;
  match_chosen(grammar, leaf, &match);
  describe_part(arena, to, grammar, &match, 0);
}

const char *tile_describe(struct arena *arena, const struct grammar *grammar, struct leaf leaf) {
  text description = {0};
  describe(arena, &description, grammar, leaf);
  VEC_PUSH(arena, description, '\0');
  return description.at;
}

/* The book has one nonterminal for values.  Here a node shows the first that it can be made.  */
static void add_node(struct table *table, const struct grammar *grammar, struct node *node,
                     struct position at, int depth) {
  table_row(table, at, 2);
  fprintf(table->out, "; %*s%s", 2 * (depth < DEEPEST_NODE ? depth : DEEPEST_NODE), "",
          node_operator_names[node->op]);
  bool may_be_named = node->op == NODE_CONST || node->op == NODE_UNKNOWN;
  if (may_be_named && node->exp->kind == TREE_NAMED) {
    fprintf(table->out, " %s", node->exp->leaf->name);
  } else if (node->op == NODE_CONST) {
    fprintf(table->out, " %" PRId64, node->exp->constant);
  } else if (node->op == NODE_TEMP) {
    fputc(' ', table->out);
    print_node(table->out, table->fn, node->exp->temp);
  }
  int goal = 0;
  while (goal < grammar->nonterminals.count && !node_reaches(node, goal))
    goal++;
  if (goal < grammar->nonterminals.count)
    fprintf(table->out, "\t; best %d as %s, by %s", node->costs[goal],
            grammar->nonterminals.at[goal],
            tile_describe(&table->arena, grammar, (struct leaf){node, goal}));
  for (int i = 0; i < node->count; i++)
    add_node(table, grammar, &node->kids[i], at, depth + 1);
}

void table_best_costs(struct table *table, const struct grammar *grammar, struct node *root,
                      struct position at) {
  add_node(table, grammar, root, at, 0);
}
