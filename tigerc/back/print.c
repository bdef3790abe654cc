/* print.c - dumps of instructions, of liveness and of register allocation.  */
#include "back/print.h"

#include <inttypes.h>
#include <stdlib.h>

enum { COMMENT_COLUMN = 40 };

static void print_heading(struct printer *printer, const struct assem_fn *fn) {
  printer_line(printer, fn->proc->source->name.span.at, 0);
  fprintf(printer->out, "function %s\n", fn->proc->symbol);
}

static void print_label(struct printer *printer, const struct assem_block *block) {
  printer_line(printer, (struct position){0}, 1);
  fprintf(printer->out, "L%d:\n", block->label);
}

/* Starts a line with INSTR and the beginning of a comment.  */
static void print_instr(struct printer *printer, const struct assem_fn *fn,
                        const struct assem_block *block, const struct instr *instr) {
  char *text;
  size_t length;
  FILE *stream = open_memstream(&text, &length);
  if (stream == NULL)
    fatal_error("memory exhausted");
  fn->machine->print(stream, fn, block, instr);
  fclose(stream);
  printer_line(printer, instr->at, 2);
  fprintf(printer->out, "%-*s ; ", COMMENT_COLUMN, text);
  free(text);
}

static void print_code(struct printer *printer, const struct assem_fn *fn) {
  VEC_EACH(block, fn->blocks) {
    print_label(printer, &block);
    VEC_EACH(instr, block.instrs) {
      print_instr(printer, fn, &block, instr);
      fprintf(printer->out, "%s\n", instr->tile);
    }
  }
}

void print_instrs(struct printer *printer, const struct assem_fn *fn) {
  print_heading(printer, fn);
  print_code(printer, fn);
}

static int compare_ints(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static int_vec sorted(struct arena *arena, const struct intset *set) {
  int *members = arena_copy(arena, set->at, (size_t)set->count * sizeof(int));
  qsort(members, (size_t)set->count, sizeof(int), compare_ints);
  return (int_vec){members, set->count, set->count};
}

static void print_set(FILE *out, const struct assem_fn *fn, const char *name, int_vec set) {
  fprintf(out, "%s {", name);
  for (int i = 0; i < set.count; i++) {
    fputs(i > 0 ? " " : "", out);
    assem_print_temp(out, fn, set.at[i]);
  }
  fputc('}', out);
}

static void print_block_liveness(struct printer *printer, struct liveness *liveness, int n) {
  const struct assem_fn *fn = liveness->fn;
  const struct assem_block *block = &fn->blocks.at[n];
  int_vec *before = NEW_ARRAY(liveness->arena, int_vec, block->instrs.count + 1);
  liveness_at_end(liveness, n);
  before[block->instrs.count] = sorted(liveness->arena, &liveness->live);
  for (int i = block->instrs.count - 1; i >= 0; i--) {
    struct effects effects;
    instr_effects(fn, block->instrs.at[i], &effects);
    liveness_step_back(liveness, &effects);
    before[i] = sorted(liveness->arena, &liveness->live);
  }
  print_label(printer, block);
  for (int i = 0; i < block->instrs.count; i++) {
    print_instr(printer, fn, block, block->instrs.at[i]);
    print_set(printer->out, fn, "in", before[i]);
    print_set(printer->out, fn, " out", before[i + 1]);
    fputc('\n', printer->out);
  }
}

void print_liveness(struct printer *printer, const struct assem_fn *fn) {
  struct arena arena = {0};
  struct liveness *liveness = liveness_compute(&arena, fn);
  print_heading(printer, fn);
  for (int n = 0; n < fn->blocks.count; n++)
    print_block_liveness(printer, liveness, n);
  arena_free(&arena);
}

void print_step(FILE *out, const struct assem_fn *fn, struct step step) {
  static const struct {
    const char *verb, *link, *reason;
  } words[] = {
      [STEP_CROWDED] = {"spill", NULL, ": too many values are live with it"},
      [STEP_ROOT] = {"spill", NULL, ": a pointer, live across a call that may collect"},
      [STEP_SIMPLIFY] = {"simplify", NULL, ""},
      [STEP_BRIGGS] = {"coalesce", " into ", " by Briggs's test"},
      [STEP_GEORGE] = {"coalesce", " into ", " by George's test"},
      [STEP_CONSTRAINED] = {"keep the move of", " and ", ": they interfere"},
      [STEP_FREEZE] = {"freeze", NULL, ""},
      [STEP_POTENTIAL_SPILL] = {"potential spill", NULL, ""},
      [STEP_SELECT] = {"colour", " with ", ""},
      [STEP_ACTUAL_SPILL] = {"actual spill", NULL, ": no register is left"},
  };
  fprintf(out, "%s ", words[step.kind].verb);
  for (int i = 0; i < (words[step.kind].link == NULL ? 1 : 2); i++) {
    int temp = i == 0 ? step.temp : step.other;
    fputs(i == 0 ? "" : words[step.kind].link, out);
    if (temp < FIRST_TEMP)
      fputs(fn->machine->register_names[temp], out);
    else
      temp_print(out, &fn->temps, temp);
  }
  fputs(words[step.kind].reason, out);
  if (step.kind == STEP_POTENTIAL_SPILL)
    fprintf(out, ", cost %g", (double)step.cost / 10);
  if (step.kind == STEP_SIMPLIFY || step.kind == STEP_POTENTIAL_SPILL)
    fprintf(out, ", degree %d", step.degree);
}

void print_story(struct printer *printer, const struct assem_fn *fn, const struct story *story) {
  print_heading(printer, fn);
  for (int i = 0; i < story->rounds.count; i++) {
    const struct round *round = &story->rounds.at[i];
    printer_line(printer, (struct position){0}, 1);
    fprintf(printer->out, "round %d: K = %d, %d temporaries, %d edges, %d moves\n", i + 1,
            fn->machine->register_count, round->nodes.count, round->edges.count,
            round->moves.count);
    VEC_EACH(step, round->steps) {
      printer_line(printer, (struct position){0}, 2);
      print_step(printer->out, fn, step);
      fputc('\n', printer->out);
    }
  }
  print_code(printer, fn);
}
