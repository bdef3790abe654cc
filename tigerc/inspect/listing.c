/* listing.c - a machine for listings, and the flow graph of one.  */
#include "inspect/listing.h"

#include "back/liveness.h"
#include "inspect/listing_parse.h"

static void print_operand(FILE *out, const struct assem_fn *fn, int temp) {
  fputs(is_spilled(fn, temp) ? "M" : "", out);
  assem_print_temp(out, fn, temp);
}

static void print_statement(FILE *out, const struct assem_fn *fn, const struct assem_block *block,
                            const struct instr *instr) {
  (void)block;
  if (instr_is_move(fn, instr)) {
    print_operand(out, fn, instr->operands[1].temp);
    fputs(" := ", out);
    print_operand(out, fn, instr->operands[0].temp);
    return;
  }
  const struct operand *operand = instr->operands;
  for (const char *text = instr->opcode->name; *text != '\0'; text++) {
    if (*text == '%')
      print_operand(out, fn, operand++->temp);
    else
      fputc(*text, out);
  }
}

static struct assem_fn *new_function(struct arena *arena, int registers) {
  int *colors = NEW_ARRAY(arena, int, registers);
  const char **names = NEW_ARRAY(arena, const char *, registers);
  struct machine *machine = NEW(arena, struct machine);
  *machine = (struct machine){.register_count = registers,
                              .colors = colors,
                              .register_names = names,
                              .move = &listing_move,
                              .print = print_statement,
                              .is_listing = true};
  for (int reg = 0; reg < registers; reg++) {
    colors[reg] = reg;
    names[reg] = arena_printf(arena, "r%d", reg + 1);
    machine->allocatable |= REGISTER_BIT(reg);
  }
  return assem_fn_new(arena, machine, "listing", (temp_table){0});
}

/* Gives the block that each label stands before, by symbol id.  Block 0 is an empty entry, and the
   last an empty exit.  */
static int *place_labels(struct listing *l, int *block_count) {
  int *blocks = NEW_ARRAY(l->fn->arena, int, l->symbols.count);
  int n = 1;
  VEC_EACH(statement, l->statements) {
    if (statement.instr != NULL)
      n++;
    else if (blocks[statement.label->id] != 0)
      diag_error(l->diag, FAULT_NAME, statement.label_span, "label '%s' is defined twice",
                 statement.label->text);
    else
      blocks[statement.label->id] = n;
  }
  *block_count = n + 1;
  return blocks;
}

/* Gives the span of each block's statement.  */
static struct span *make_blocks(struct listing *l) {
  struct assem_fn *fn = l->fn;
  int count, n = 0;
  const int *labelled = place_labels(l, &count);
  struct span *spans = NEW_ARRAY(fn->arena, struct span, count);
  struct flowgraph *graph = flowgraph_new(fn->arena, count);
  flowgraph_add_edge(graph, 0, 1);
  VEC_EACH(statement, l->statements) {
    if (statement.instr == NULL)
      continue;
    spans[++n] = statement.span;
    if (statement.falls_through)
      flowgraph_add_edge(graph, n, n + 1);
    if (statement.label != NULL && labelled[statement.label->id] == 0)
      diag_error(l->diag, FAULT_NAME, statement.label_span, "there is no label '%s'",
                 statement.label->text);
    else if (statement.label != NULL)
      flowgraph_add_edge(graph, n, labelled[statement.label->id]);
  }
  flowgraph_analyse(graph);
  assem_add_blocks(fn, graph);

  n = 1;
  VEC_EACH(statement, l->statements) {
    struct assem_block *block = &fn->blocks.at[n];
    if (statement.instr == NULL) {
      block->name = block->name == NULL
                        ? statement.label->text
                        : arena_printf(fn->arena, "%s: %s", block->name, statement.label->text);
      continue;
    }
    block->label = statement.span.at.line;
    VEC_PUSH(fn->arena, block->instrs, statement.instr);
    if (graph->nodes[n].rank == NO_NODE && graph->nodes[n - 1].rank != NO_NODE &&
        l->diag->status == FAULT_NONE)
      diag_error(l->diag, FAULT_OTHER, statement.span, "nothing leads to this statement");
    n++;
  }
  return spans;
}

/* Even with everything spilled, a statement's operands need registers that are not live.  */
static int registers_needed(struct liveness *liveness, int n) {
  const struct instr *instr = liveness->fn->blocks.at[n].instrs.at[0];
  struct effects effects;
  instr_effects(liveness->fn, instr, &effects);
  int after = 0, before = 0;
  liveness_at_end(liveness, n);
  VEC_EACH(temp, liveness->live)
    if (temp < FIRST_TEMP)
      after++;
  VEC_EACH(temp, liveness->in[n])
    if (temp < FIRST_TEMP)
      before++;

  bool move = instr_is_move(liveness->fn, instr);
  if (move && (instr->operands[0].temp < FIRST_TEMP || instr->operands[1].temp < FIRST_TEMP))
    return 0;
  if (!move && (instr->opcode->roles[0] & ROLE_MEMORY) != 0)
    return 0;
  liveness->live.count = 0;
  VEC_EACH(temp, effects.uses)
    if (temp >= FIRST_TEMP)
      intset_add(&liveness->live, temp);
  before += liveness->live.count;
  if (effects.defs.count == 1 && effects.defs.at[0] >= FIRST_TEMP)
    after++;
  return before > after ? before : after;
}

/* Finds a statement that reads TEMP on a path from the entry that has not written it.  */
static int first_reader(const struct liveness *liveness, int temp) {
  const struct assem_fn *fn = liveness->fn;
  struct intset reached = intset_new(fn->arena, fn->blocks.count);
  intset_add(&reached, 1);
  VEC_EACH(n, reached)
    VEC_EACH(instr, fn->blocks.at[n].instrs) {
      struct effects effects;
      instr_effects(fn, instr, &effects);
      bool written = false;
      VEC_EACH(use, effects.uses)
        if (use == temp)
          return n;
      VEC_EACH(def, effects.defs)
        written |= def == temp;
      if (!written)
        VEC_EACH(successor, fn->blocks.at[n].successors)
          intset_add(&reached, successor);
    }
  return 1;
}

static void check_allocatable(struct listing *l, const struct span *spans) {
  const struct assem_fn *fn = l->fn;
  struct liveness *liveness = liveness_compute(fn->arena, fn);
  VEC_EACH(temp, liveness->in[0])
    if (temp >= FIRST_TEMP)
      diag_error(l->diag, FAULT_NAME, spans[first_reader(liveness, temp)],
                 "'%s' may be read here before it is written; declare it 'live-in'",
                 fn->temps.at[temp].name);
  for (int n = 1; n < fn->blocks.count - 1; n++) {
    int needed = registers_needed(liveness, n);
    if (needed > fn->machine->register_count)
      diag_error(l->diag, FAULT_OTHER, spans[n],
                 "this statement and the registers live at it need %d registers, but K is %d",
                 needed, fn->machine->register_count);
  }
}

struct assem_fn *listing_read(struct diagnostics *diag, int registers) {
  struct listing l = {
      .diag = diag, .fn = new_function(diag->arena, registers), .symbols.arena = diag->arena};
  listing_parse(&l);
  if (diag->status != FAULT_NONE)
    return NULL;
  const struct span *spans = make_blocks(&l);
  if (diag->status == FAULT_NONE)
    check_allocatable(&l, spans);
  return diag->status == FAULT_NONE ? l.fn : NULL;
}
