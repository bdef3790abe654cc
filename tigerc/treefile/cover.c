/* cover.c - gives each statement to back/munch.c or back/optimum.c, and fills in the texts of the
   tiles that they choose.  */
#include "treefile/cover.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "back/print_tiles.h"
#include "ir/print.h"

/* An operand that is made of others could otherwise double at each level.  */
enum { LONGEST_OPERAND = 1000, MOST_ERRORS = 20 };

struct coverer {
  struct covering *all;
  const struct grammar *grammar;
  struct table table;
  struct arena *arena;
  const struct proc *proc;
  struct position at;
  int64_t cost;
};

/* One tile, laid.  */
struct laid {
  struct match match;
  const char *parts[MOST_PARTS]; /* What its leaves stand for.  */
  const char *out;               /* Null until it needs a register.  */
};

typedef VEC(char) char_vec;

static void append(struct coverer *c, char_vec *text, const char *more) {
  for (; *more != '\0'; more++)
    VEC_PUSH(c->arena, *text, *more);
}

static const char *finish(struct coverer *c, char_vec text) {
  VEC_PUSH(c->arena, text, '\0');
  return text.at;
}

/* Texts.  */

static const char *own_text(struct coverer *c, const struct node *node) {
  if (node->op == NODE_JUMP)
    return arena_printf(c->arena, "%s", LABEL_NAME(c->proc, node->stm->labels[0]));
  if (node->op == NODE_CALL)
    return node->exp->callee->name;
  if (node->exp->kind == TREE_NAMED)
    return node->exp->leaf->name;
  if (node->op == NODE_CONST)
    return arena_printf(c->arena, "%" PRId64, node->exp->constant);
  const temp_table *temps = &c->proc->temps;
  const char *name = temps->at[node->exp->temp].name;
  return name != NULL ? name : arena_printf(c->arena, "t%" PRId64, node->exp->temp + temps->shift);
}

static const char *text_of_piece(struct coverer *c, struct laid *laid, struct piece piece) {
  const struct tree_stm *cjump = laid->match.nodes[0]->stm;
  switch (piece.kind) {
  case PIECE_TEXT: return piece.text;
  case PIECE_RELATION: return relops[cjump->relop].name;
  case PIECE_TRUE:
  case PIECE_FALSE:
    return arena_printf(
        c->arena, "%s",
        LABEL_NAME(c->proc, cjump->labels[piece.kind == PIECE_TRUE ? IF_TRUE : IF_FALSE]));
  case PIECE_PART:
    return laid->parts[piece.part] != NULL ? laid->parts[piece.part]
                                           : own_text(c, laid->match.nodes[piece.part]);
  case PIECE_OUT: break;
  }
  if (laid->out == NULL)
    laid->out = arena_printf(c->arena, "r%" PRId64, c->all->next_register++);
  return laid->out;
}

static const char *fill_in(struct coverer *c, struct laid *laid, piece_vec pieces) {
  char_vec text = {0};
  VEC_EACH(piece, pieces)
    append(c, &text, text_of_piece(c, laid, piece));
  return finish(c, text);
}

/* Tiles.  */

static void add_rows(struct coverer *c, struct laid *laid, const struct described_tile *described) {
  int cost = laid->match.tile->row->cost;
  c->cost += cost;
  for (int i = 0; i < described->instructions.count || (i == 0 && cost > 0); i++) {
    bool has_text = i < described->instructions.count;
    const char *text = has_text ? fill_in(c, laid, described->instructions.at[i]) : "";
    table_row(&c->table, c->at, 2);
    fprintf(c->table.out, "%s\t;", text);
    if (i == 0)
      fprintf(c->table.out, " %s\tcost %d", described->written, cost);
  }
}

/* Adds the instructions of LEAF, and gives what it stands for.  */
static const char *reduce(struct coverer *c, struct leaf leaf) {
  struct laid *laid = NEW(c->arena, struct laid);
  match_chosen(c->grammar, leaf, &laid->match);
  const struct tile *tile = laid->match.tile;
  int single = tile->leaves.count - tile->repeats;
  char_vec arguments = {0};
  for (int i = 0; i < laid->match.leaf_count; i++) {
    const char *operand = reduce(c, match_leaf(&laid->match, i));
    if (i < single)
      laid->parts[tile->leaves.at[i]] = operand;
    append(c, &arguments, i > single ? ", " : "");
    append(c, &arguments, i >= single ? operand : "");
  }
  if (tile->repeats)
    laid->parts[VEC_LAST(tile->leaves)] = finish(c, arguments);
  const struct described_tile *described = &c->all->machine->tiles[tile->number];
  add_rows(c, laid, described);
  if (leaf.goal == STATEMENT)
    return "";
  const char *result = fill_in(c, laid, described->result);
  bool is_too_long = described->result.count > 1 && strlen(result) > LONGEST_OPERAND;
  return is_too_long ? arena_printf(c->arena, "%.*s...", LONGEST_OPERAND, result) : result;
}

/* What has no cover.  */

static bool reaches_nothing(const struct grammar *grammar, const struct node *node) {
  for (int goal = 0; goal < grammar->nonterminals.count; goal++)
    if (node_reaches(node, goal))
      return false;
  return true;
}

/* Whether TILE fits NODE if anything may stand at its leaves.  The grammar has narrowed those.  */
static bool shape_fits(const struct tile *tile, struct node *node, struct match *match) {
  struct part parts[MOST_PARTS];
  struct tile open = *tile;
  open.parts.at = memcpy(parts, tile->parts.at, (size_t)tile->parts.count * sizeof *parts);
  VEC_EACH(leaf, tile->leaves)
    parts[leaf].operators = UINT64_MAX;
  bool fits = pattern_fits(&open, node, match);
  match->tile = tile;
  return fits && (tile->row->condition == NULL || tile->row->condition(node));
}

/* A leaf of some tile that fits NODE, which no tile can make anything of; or null.  */
static struct node *hopeless_leaf(const struct grammar *grammar, struct node *node) {
  VEC_EACH(tile, grammar->rooted_at[node->op]) {
    struct match match;
    if (shape_fits(tile, node, &match))
      for (int i = 0; i < match.leaf_count; i++)
        if (reaches_nothing(grammar, match_leaf(&match, i).node))
          return match_leaf(&match, i).node;
  }
  return NULL;
}

static struct span span_at(const struct source *source, struct position wanted) {
  struct span span = {.begin = source_start(source), .at = {1, 1, 0}};
  while (span.begin < source->length &&
         (span.at.line < wanted.line ||
          (span.at.line == wanted.line && span.at.column < wanted.column)))
    source_step(source, &span.begin, &span.at);
  span.end = span.begin + (int)strspn(source->text + span.begin, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return span;
}

static void report(struct coverer *c, struct position at, const char *message) {
  struct diagnostics *diag = c->all->diag;
  if (diag->list.count < MOST_ERRORS)
    diag_error(diag, FAULT_TYPE, span_at(diag->source, at), "%s", message);
  else
    diag->omitted++;
}

static void report_uncovered(struct coverer *c, struct node *root) {
  struct node *node = root;
  for (struct node *next = root; next != NULL; next = hopeless_leaf(c->grammar, node))
    node = next;
  report(c, node == root ? root->stm->at : node->exp->at,
         arena_printf(c->arena, "no tile covers this %s", node_operator_names[node->op]));
}

/* Statements.  */

/* To such a machine, the frame pointer is a register like any other.  */
static struct tree_exp *without_fp(struct tree_builder *b, const struct tree_exp *e) {
  struct tree_exp *copy = tree_copy(b, e);
  if (e->kind == TREE_FP) {
    copy->kind = TREE_TEMP;
    copy->temp = FP_TEMP;
  }
  for (int i = 0; i < e->count; i++)
    copy->operands[i] = without_fp(b, e->operands[i]);
  return copy;
}

static void cover(struct coverer *c, const struct tree_stm *original) {
  struct tree_stm stm = *original;
  for (int i = 0; i < stm.count; i++)
    stm.operands[i] = without_fp(&(struct tree_builder){.arena = c->arena}, stm.operands[i]);
  struct node_pool pool = {.arena = c->arena};
  struct node *root = node_of_stm(&pool, &stm);
  if ((int64_t)pool.count * c->all->machine->highest_cost * (c->grammar->nonterminals.count + 1) >
      INT_MAX) {
    report(c, stm.at, "this statement is too large to add up its costs");
    return;
  }
  if (!tile_optimally(&pool, c->grammar, root)) {
    report_uncovered(c, root);
    return;
  }
  switch (c->all->method) {
  case TILING_OPTIMUM: table_best_costs(&c->table, c->grammar, root, c->at); break;
  case TILING_MUNCH:
    root = node_of_stm(&pool, &stm);
    if (!tile_by_munch(c->grammar, root))
      internal_error("munch finds no cover where there is one");
    break;
  }
  int64_t before = c->cost;
  reduce(c, (struct leaf){root, STATEMENT});
  table_text(&c->table, 2, "; line %d costs %" PRId64, stm.at.line, c->cost - before);
}

void covering_add(struct covering *covering, const struct proc *proc) {
  struct arena lasting = {0}, scratch = {0};
  struct coverer c = {covering, covering->machine->grammar, .arena = &scratch, .proc = proc};
  if (covering->next_register == 0)
    covering->next_register = tree_file_free_number(covering->file, 'r');
  covering->next_register += covering->next_register == 0;
  struct assem_fn *fn = assem_fn_new(&lasting, &(struct machine){0}, proc->name, proc->temps);
  table_begin(&c.table, fn);
  table_heading(&c.table);
  VEC_EACH(stm, proc->stms) {
    c.at = stm->at;
    if (stm->kind == TREE_LABEL)
      table_text(&c.table, 1, "%s:", LABEL_NAME(proc, stm->label));
    else if (tree_is_unknown(stm))
      table_text(&c.table, 2, "%s", stm->operands[0]->leaf->name);
    else if (stm->kind != TREE_RETURN)
      cover(&c, stm);
    arena_free(&scratch);
  }
  table_text(&c.table, 1, "; total cost %" PRId64, c.cost);
  table_end(&c.table, &(struct printer){.out = covering->out});
  arena_free(&lasting);
}
