/* tiler.c - tests both methods of tiling on random trees.

   tiler x86      the compiler's table, and the instructions that come of it
   tiler book     a machine of the book's kind with two classes of register, on plain trees
   tiler errors   prints what is wrong with some wrong tables

   The first two print each fault, and then on how many trees the optimum beat munch.  */
#include <stdlib.h>
#include <string.h>

#include "back/print_tiles.h"
#include "driver/stop.h"
#include "ir/print.h"
#include "tiler.h"
#include "x86/selector.h"
#include "x86/tiles.h"

enum { TREES = 40000, LARGEST = 7, SEARCHED_TREES = 4000, MOST_SEARCHED_NODES = 10 };

struct trial {
  struct forest forest;
  const struct grammar *grammar;
  const struct tree_stm *stm;
  bool used[MOST_TILES + 1];
  int searched, wins, uncovered, faults;
};

static void expect(struct trial *t, bool holds, const char *claim) {
  enum { MOST_FAULTS = 10 };
  if (holds)
    return;
  printf("this does not hold: %s\n", claim);
  print_stm(&(struct printer){.out = stdout}, t->forest.b.proc, t->stm, 1);
  if (++t->faults == MOST_FAULTS)
    exit(EXIT_FAILURE);
}

/* Leaves the cost by each method in COSTS.  */
static void compare_methods(struct trial *t, int *costs) {
  struct node_pool pool = {.arena = t->forest.b.arena};
  struct node *root = node_of_stm(&pool, t->stm);
  bool covered = tile_by_munch(t->grammar, root);
  int munched = costs[TILING_MUNCH] = chosen_cost(t->grammar, root, t->used);
  expect(t, covered == (munched != NO_COVER), "munch's tiles cover the tree");

  root = node_of_stm(&pool, t->stm);
  expect(t, covered == tile_optimally(&pool, t->grammar, root), "both methods find a cover");
  int least = costs[TILING_OPTIMUM] = chosen_cost(t->grammar, root, t->used);
  expect(t, least == (covered ? root->costs[STATEMENT] : NO_COVER),
         "the optimum's tiles cover the tree, at the cost that it claims");
  expect(t, least <= munched, "the optimum costs no more than munch");
  t->wins += least < munched;
  t->uncovered += !covered;
  if (pool.count <= MOST_SEARCHED_NODES && t->searched < SEARCHED_TREES) {
    t->searched++;
    expect(t, least == cheapest_tiling(t->grammar, root), "no tiling is cheaper than the optimum");
  }
}

static void try_instructions(struct trial *t, struct module *module, int cost) {
  struct assem_fn *fn =
      assem_fn_new(t->forest.b.arena, module->machine, "random", t->forest.b.proc->temps);
  instr_vec instrs = {0};
  struct selector s = selector_new(module, fn);
  s.out = &instrs;
  select_stm(&s, t->stm);
  int shown = 0;
  VEC_EACH(instr, instrs)
    shown += instr->note != NULL ? instr->note->cost : 0;
  expect(t, shown == cost && (instrs.count == 0 || VEC_LAST(instrs)->note->total == cost),
         "the costs that a dump shows add up to the total");
  /* The suite's programs try calls and records.  */
  if (t->stm->count == 0 || !t->stm->operands[t->stm->count - 1]->has_effects)
    expect(t, do_the_same(module, t->stm, fn, instrs, t->forest.seed),
           "the instructions do what the tree does");
}

/* MODULE is null for a machine without instructions.  */
static int try_trees(struct trial *t, struct module *module) {
  struct arena scratch = {0};
  t->forest.b.arena = &scratch;
  for (int i = 0; i < TREES; i++) {
    t->stm = (module != NULL ? random_stm : random_book_stm)(&t->forest, i % (LARGEST + 1));
    int costs[TILING_OPTIMUM + 1];
    compare_methods(t, costs);
    for (enum tiling method = 0; module != NULL && method <= TILING_OPTIMUM; method++) {
      module->options.tiling = method;
      try_instructions(t, module, costs[method]);
    }
    arena_free(&scratch);
  }
  t->forest.b.arena = NULL;
  VEC_EACH(tile, t->grammar->tiles)
    if (!t->used[tile.number]) {
      printf("no tree takes the tile %s: %s\n", tile.row->nonterminal, tile.row->pattern);
      t->faults++;
    }
  printf("%d searched, %d won, %d uncovered\n", t->searched, t->wins, t->uncovered);
  return t->faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Addresses are in `a' and data in `d', so its chains form a circle.  It can subtract only a
   constant, so some trees have no cover.  */
static const struct tile_row book_rows[] = {
    {"stm", "MOVE(MEM(a1), MEM(a2))", NULL, 2, ""},
    {"stm", "MOVE(MEM(PLUS(a, CONST)), d)", NULL, 1, ""},
    {"stm", "MOVE(MEM(a), d)", NULL, 1, ""},
    {"stm", "MOVE(TEMP, d)", NULL, 1, ""},
    {"d", "MEM(PLUS(a, CONST))", NULL, 1, ""},
    {"d", "MEM(PLUS(CONST, a))", NULL, 1, ""},
    {"d", "MEM(CONST)", NULL, 1, ""},
    {"d", "MEM(a)", NULL, 1, ""},
    {"d", "PLUS(d, CONST)", NULL, 1, ""},
    {"d", "MINUS(d, CONST)", NULL, 1, ""},
    {"d", "PLUS(d1, d2)", NULL, 1, ""},
    {"d", "MUL(d1, d2)", NULL, 2, ""},
    {"d", "CONST 0", NULL, 0, ""},
    {"d", "a", NULL, 1, ""},
    {"d", "CONST", NULL, 1, ""},
    {"a", "d", NULL, 1, ""},
    {"a", "TEMP", NULL, 0, ""},
};

static void print_errors(struct arena *arena) {
  static const char *const patterns[] = {"PLUS(e, f)",
                                         "PLUS(e, e",
                                         "MEM(e) e",
                                         "PLUS(e, =TEMP)",
                                         "CALL(e, e...)",
                                         "PLUS(CALL(e...), e)",
                                         "CALL(e, e, e, e, e, e, e, e, e, e, e, e)",
                                         "e"};
  for (int i = 0; i < COUNT_OF(patterns); i++) {
    struct tile_row rows[] = {{"stm", "EXP(e)", NULL, 0, ""}, {"e", patterns[i], NULL, 0, ""}};
    struct grammar_error error;
    if (grammar_read(arena, rows, COUNT_OF(rows), &error) == NULL)
      printf("%s: %s\n", rows[error.row].pattern, error.message);
  }
}

int main(int argc, char **argv) {
  stop_by_exiting();
  struct arena arena = {0};
  struct trial t = {0};
  forest_init(&t.forest, &arena);
  int status = EXIT_SUCCESS;
  if (argc == 2 && strcmp(argv[1], "x86") == 0) {
    t.grammar = x86_grammar(&arena);
    struct x86_options options = {.registers = X86_MOST_REGISTERS, .explain_tiles = true};
    status = try_trees(&t, module_new(t.forest.unit, options));
  } else if (argc == 2 && strcmp(argv[1], "book") == 0) {
    t.grammar = grammar_read(&arena, book_rows, COUNT_OF(book_rows), &(struct grammar_error){0});
    status = try_trees(&t, NULL);
  } else {
    print_errors(&arena);
  }
  arena_free(&arena);
  return status;
}
