/* grammar.c - reads the patterns of a table of tiles, and indexes them.

     pattern := OPERATOR [ ( pattern {, pattern} ) ] | OPERATOR ( nonterminal ... ) | nonterminal
              | CONST number [.. number] | = name | _

   A name may end in digits, to tell it from another in the same pattern.  */
#include "back/grammar.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(NODE_OPERATOR_COUNT < 64, "a set of operators is a word");
#define ALL_OPERATORS ((UINT64_C(1) << NODE_OPERATOR_COUNT) - 1)
#define LEAF_OPERATORS                                                                             \
  (UINT64_C(1) << NODE_CONST | UINT64_C(1) << NODE_NAME | UINT64_C(1) << NODE_TEMP)

struct reader {
  struct arena *arena;
  struct grammar *grammar;
  struct tile *tile;
  const char *next;
  const char *error;
};

static bool fail(struct reader *r, const char *message) {
  r->error = message;
  return false;
}

static bool accept(struct reader *r, char mark) {
  while (*r->next == ' ')
    r->next++;
  if (*r->next != mark)
    return false;
  r->next++;
  return true;
}

static const char *read_name(struct reader *r) {
  const char *start = r->next;
  while (isalnum((unsigned char)*r->next) || *r->next == '_')
    r->next++;
  size_t length = (size_t)(r->next - start);
  return memcpy(arena_alloc(r->arena, length + 1), start, length);
}

/* Where NAME, less any digits at its end, is among the COUNT NAMES; or -1.  */
static int find(const char *name, const char *const *names, int count) {
  for (int i = 0; i < count; i++) {
    const char *rest = name, *other = names[i];
    for (; *other != '\0' && *other == *rest; other++)
      rest++;
    if (*other == '\0' && rest[strspn(rest, "0123456789")] == '\0')
      return i;
  }
  return -1;
}

static int find_nonterminal(const struct grammar *grammar, const char *name) {
  return find(name, grammar->nonterminals.at, grammar->nonterminals.count);
}

static bool read_pattern(struct reader *r, int parent, int place);

static bool read_kids(struct reader *r, int parent) {
  struct tile *tile = r->tile;
  int count = 0;
  do {
    if (!read_pattern(r, parent, count++))
      return false;
  } while (accept(r, ','));
  if (strncmp(r->next, "...", strlen("...")) == 0) {
    r->next += strlen("...");
    if (tile->parts.count != parent + 2 || VEC_LAST(tile->parts).goal == NOT_A_LEAF)
      return fail(r, "only a lone nonterminal can be repeated");
    tile->repeats = true;
    count = ANY_COUNT;
  }
  tile->parts.at[parent].count = count;
  return accept(r, ')') || fail(r, "a ')' is missing");
}

static bool read_pattern(struct reader *r, int parent, int place) {
  struct tile *tile = r->tile;
  int self = tile->parts.count;
  if (self == MOST_PARTS)
    return fail(r, "the pattern is too large");
  if (tile->repeats)
    return fail(r, "nothing can follow '...'");
  bool is_repeat = accept(r, '=');
  const char *name = read_name(r);
  VEC_PUSH(
      r->arena, tile->parts,
      (struct part){name, ALL_OPERATORS, parent, place, ANY_COUNT, NOT_A_LEAF, NO_PART, 0, 0, 0});
  struct part *part = &tile->parts.at[self];
  if (is_repeat) {
    for (int i = self - 1; i >= 0; i--)
      if (strcmp(tile->parts.at[i].name, name) == 0)
        part->same_as = i;
    return part->same_as != NO_PART || fail(r, "what follows '=' has not come before");
  }
  if (strcmp(name, "_") == 0)
    return true;
  int goal = find_nonterminal(r->grammar, name);
  if (goal >= 0) {
    part->goal = goal;
    VEC_PUSH(r->arena, tile->leaves, self);
    return true;
  }
  int op = find(name, node_operator_names, NODE_OPERATOR_COUNT);
  if (op < 0)
    return fail(r, arena_printf(r->arena, "'%s' is no operator or nonterminal", name));
  part->operators = UINT64_C(1) << op;
  part->count = 0;
  if (op == NODE_CONST) {
    char *end;
    part->constant = part->most = strtoll(r->next, &end, 10);
    part->has_constant = end != r->next;
    if (strncmp(end, "..", strlen("..")) == 0)
      part->most = strtoll(end + strlen(".."), &end, 10);
    r->next = end;
  }
  return !accept(r, '(') || read_kids(r, self);
}

static bool add_tile(struct reader *r, const struct tile_row *row) {
  struct grammar *grammar = r->grammar;
  if (grammar->tiles.count == MOST_TILES)
    return fail(r, "there are too many tiles");
  if (row->cost < 0)
    return fail(r, "the cost is negative");
  int nonterminal = find_nonterminal(grammar, row->nonterminal);
  if (nonterminal >= MOST_NONTERMINALS)
    return fail(r, "there are too many nonterminals");
  VEC_PUSH(r->arena, grammar->tiles,
           (struct tile){row, grammar->tiles.count + 1, .nonterminal = nonterminal});
  r->tile = &VEC_LAST(grammar->tiles);
  r->next = row->pattern;
  return read_pattern(r, NO_PART, 0) && (accept(r, '\0') || fail(r, "text follows the pattern"));
}

/* Narrows each leaf to the operators at which its nonterminal can start.  */
static void narrow_leaves(struct grammar *grammar) {
  uint64_t starts[MOST_NONTERMINALS] = {0};
  for (bool grew = true; grew;) {
    grew = false;
    for (int i = 0; i < grammar->tiles.count; i++) {
      const struct tile *tile = &grammar->tiles.at[i];
      const struct part *root = tile->parts.at;
      uint64_t more = tile_is_chain(tile) ? starts[root->goal] : root->operators;
      grew |= (more & ~starts[tile->nonterminal]) != 0;
      starts[tile->nonterminal] |= more;
    }
  }
  VEC_EACH(tile, grammar->tiles)
    VEC_EACH(leaf, tile.leaves)
      tile.parts.at[leaf].operators = starts[tile.parts.at[leaf].goal];
}

/* Whether chains that cost nothing lead from FROM to GOAL.  SEEN has those already tried.  */
static bool leads_freely(const struct grammar *grammar, int from, int goal, bool *seen) {
  seen[from] = true;
  VEC_EACH(chain, grammar->chains_from[from])
    if (chain->row->cost == 0 && !seen[chain->nonterminal])
      leads_freely(grammar, chain->nonterminal, goal, seen);
  return seen[goal];
}

static void prepare_glance(struct tile *tile) {
  bool is_open = tile->parts.at[0].count == ANY_COUNT;
  for (int i = 0; i < GLANCED_KIDS; i++)
    tile->kid_operators[i] = is_open ? UINT64_MAX : UINT64_C(1) << NODE_OPERATOR_COUNT;
  tile->is_plain = !tile->repeats && tile->parts.count <= 1 + GLANCED_KIDS;
  VEC_EACH(part, tile->parts) {
    if (!is_open && part.parent == 0 && part.place < GLANCED_KIDS)
      tile->kid_operators[part.place] = part.operators;
    /* The operator alone does not say how many kids a node has, but for these.  */
    bool is_known = part.count == ANY_COUNT || (part.operators & ~LEAF_OPERATORS) == 0;
    tile->is_plain &= !part.has_constant && part.same_as == NO_PART &&
                      (part.parent == NO_PART || (part.parent == 0 && is_known));
  }
}

static bool index_tile(struct reader *r, struct tile *tile) {
  struct grammar *grammar = r->grammar;
  const struct part *root = tile->parts.at;
  prepare_glance(tile);
  for (uint64_t rest = root->operators; rest != 0; rest &= rest - 1) {
    int op = __builtin_ctzll(rest);
    VEC_PUSH(r->arena, grammar->candidates[tile->nonterminal][op], tile);
    if (!tile_is_chain(tile))
      VEC_PUSH(r->arena, grammar->rooted_at[op], tile);
  }
  if (!tile_is_chain(tile))
    return true;
  if (tile->row->condition != NULL)
    return fail(r, "a chain can have no condition");
  if (tile->row->cost == 0 &&
      leads_freely(grammar, tile->nonterminal, root->goal, (bool[MOST_NONTERMINALS]){0}))
    return fail(r, "it closes a circle of chains that cost nothing");
  VEC_PUSH(r->arena, grammar->chains_from[root->goal], tile);
  return true;
}

const struct grammar *grammar_read(struct arena *arena, const struct tile_row *rows, int count,
                                   struct grammar_error *error) {
  struct grammar *grammar = NEW(arena, struct grammar);
  struct reader r = {.arena = arena, .grammar = grammar};
  for (int i = 0; i < count; i++)
    if (find_nonterminal(grammar, rows[i].nonterminal) < 0)
      VEC_PUSH(arena, grammar->nonterminals, rows[i].nonterminal);
  for (int i = 0; i < count; i++)
    if (!add_tile(&r, &rows[i])) {
      *error = (struct grammar_error){i, r.error};
      return NULL;
    }
  narrow_leaves(grammar);
  for (int i = 0; i < count; i++)
    if (!index_tile(&r, &grammar->tiles.at[i])) {
      *error = (struct grammar_error){i, r.error};
      return NULL;
    }
  return grammar;
}
