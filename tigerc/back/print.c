/* print.c - dumps of instructions and of liveness.  */
#include "back/print.h"

#include "back/print_tiles.h"

/* The registers that INSTR reads or writes without naming them.  */
static void add_hidden(struct table *t, const char *verb, register_set registers) {
  if (registers != 0)
    fprintf(t->out, ", %s", verb);
  for (; registers != 0; registers &= registers - 1)
    fprintf(t->out, " %s", t->fn->machine->register_names[__builtin_ctz(registers)]);
}

static void add_costs(struct table *t, const struct tile_note *note) {
  if (note->cost > 0)
    fprintf(t->out, ", cost %d", note->cost);
  if (note->total > 0)
    fprintf(t->out, ", total %d", note->total);
}

void print_instrs(struct printer *printer, const struct assem_fn *fn) {
  struct table t;
  table_begin(&t, fn);
  table_heading(&t);
  VEC_EACH(block, fn->blocks) {
    table_label(&t, &block, 1);
    VEC_EACH(instr, block.instrs) {
      if (instr->note != NULL && instr->note->tree != NULL)
        table_best_costs(&t, instr->note->grammar, instr->note->tree, instr->at);
      table_instr(&t, block_index, instr, 2);
      fprintf(t.out, "\t; %s", instr->tile);
      if (instr->note != NULL)
        add_costs(&t, instr->note);
      add_hidden(&t, "uses", instr->uses);
      add_hidden(&t, "defines", instr->defs);
    }
  }
  table_end(&t, printer);
}

static int_vec copy_live(const struct liveness *liveness) {
  int count = liveness->live.count;
  return (int_vec){arena_copy(liveness->arena, liveness->live.at, (size_t)count * sizeof(int)),
                   count, count};
}

/* Walks block N backward from LIVE; gives what is live before each instruction, and at the end.  */
static int_vec *walk_back(struct liveness *liveness, int n) {
  instr_vec instrs = liveness->fn->blocks.at[n].instrs;
  int_vec *before = NEW_ARRAY(liveness->arena, int_vec, instrs.count + 1);
  before[instrs.count] = copy_live(liveness);
  for (int i = instrs.count - 1; i >= 0; i--) {
    liveness_step_over(liveness, instrs.at[i]);
    before[i] = copy_live(liveness);
  }
  return before;
}

/* Starts a row for block N, unless that is a listing's empty entry or exit.  */
static bool start_block_row(struct table *t, int n) {
  const struct assem_block *block = &t->fn->blocks.at[n];
  if (t->fn->machine->is_listing && block->instrs.count == 0)
    return false;
  if (t->fn->machine->is_listing) {
    table_instr(t, n, block->instrs.at[0], 2);
  } else {
    table_row(t, block->instrs.count > 0 ? block->instrs.at[0]->at : (struct position){0}, 2);
    table_block_name(t, n);
  }
  return true;
}

/* What a block uses is what would be live into it if nothing were live out.  */
static void add_equations(struct table *t, struct liveness *liveness) {
  const struct assem_fn *fn = t->fn;
  table_text(t, 1, "; out = the union of in over the successors; in = use + (out - def)");
  for (int n = 0; n < fn->blocks.count; n++) {
    if (!start_block_row(t, n))
      continue;
    liveness->live.count = 0;
    int_vec use = walk_back(liveness, n)[0], def = {0};
    VEC_EACH(instr, fn->blocks.at[n].instrs) {
      struct effects effects;
      instr_effects(fn, instr, &effects);
      VEC_EACH(temp, effects.defs)
        VEC_PUSH(&t->arena, def, temp);
    }
    table_set(t, "\tuse", use.at, use.count);
    table_set(t, "\tdef", def.at, def.count);
    fputs("\tsucc {", t->out);
    for (int i = 0; i < fn->blocks.at[n].successors.count; i++) {
      fputs(i > 0 ? " " : "", t->out);
      table_block_name(t, fn->blocks.at[n].successors.at[i]);
    }
    fputc('}', t->out);
  }
}

/* An iteration goes from the last block to the first, so a block saw the new sets of those after it
   and the OLD sets of the rest.  */
static void add_iteration(struct table *t, struct liveness *liveness, const int_vec *old) {
  for (int n = t->fn->blocks.count - 1; n >= 0; n--) {
    if (!start_block_row(t, n))
      continue;
    liveness->live.count = 0;
    VEC_EACH(successor, t->fn->blocks.at[n].successors) {
      int_vec in = successor > n ? liveness->in[successor] : old[successor];
      VEC_EACH(temp, in)
        intset_add(&liveness->live, temp);
    }
    table_set(t, "\tout", liveness->live.at, liveness->live.count);
    table_set(t, "\tin", liveness->in[n].at, liveness->in[n].count);
    fputs(liveness->in[n].count > old[n].count ? "\t; grew" : "", t->out);
  }
}

static struct liveness *add_iterations(struct table *t) {
  struct liveness *liveness = liveness_start(&t->arena, t->fn);
  add_equations(t, liveness);
  bool more = true;
  for (int i = 1; more; i++) {
    const int_vec *old =
        arena_copy(&t->arena, liveness->in, (size_t)t->fn->blocks.count * sizeof(int_vec));
    more = liveness_iterate(liveness);
    table_text(t, 1, "iteration %d", i);
    add_iteration(t, liveness, old);
  }
  table_text(t, 1, "; another iteration would change nothing");
  return liveness;
}

void print_liveness(struct printer *printer, const struct assem_fn *fn, bool iterations) {
  struct table t;
  table_begin(&t, fn);
  table_heading(&t);
  struct liveness *liveness = iterations ? add_iterations(&t) : liveness_compute(&t.arena, fn);
  for (int n = 0; n < fn->blocks.count; n++) {
    const struct assem_block *block = &fn->blocks.at[n];
    liveness_at_end(liveness, n);
    const int_vec *before = walk_back(liveness, n);
    table_label(&t, block, 1);
    for (int i = 0; i < block->instrs.count; i++) {
      table_instr(&t, n, block->instrs.at[i], 2);
      table_set(&t, "\t; in", before[i].at, before[i].count);
      table_set(&t, "\tout", before[i + 1].at, before[i + 1].count);
    }
  }
  table_end(&t, printer);
}
