/* drawings.c - the records of the flow graph and of the colouring.  */
#include "inspect/drawings.h"

#include "back/print.h"
#include "inspect/record.h"
#include "ir/canon.h"
#include "ir/print.h"

/* As text, since JavaScript's numbers are too short.  */
static void write_counts(FILE *out, const struct proc *proc, int n) {
  const struct tree_stm *end = block_end(proc->blocks.at[n]);
  print_runs(out, "\"ran\":\"ran ", proc->blocks.at[n]->frequency);
  if (end != NULL && end->kind == TREE_CJUMP) {
    print_runs(out, "\",\"ways\":\"true ", end->frequencies[IF_TRUE]);
    print_runs(out, ", false ", end->frequencies[IF_FALSE]);
  }
  if (n == 0) {
    fputs("\",\"jumps\":\"", out);
    print_jumps_taken(out, proc);
  }
  fputs("\",", out);
}

void drawings_write_flow(FILE *out, const struct proc *proc) {
  struct arena arena = {0};
  const struct flowgraph *flow = blocks_flowgraph(&arena, proc);
  record_begin(out, "flow", proc);
  fputc('[', out);
  for (int n = 0; n < flow->count; n++) {
    const struct block *block = proc->blocks.at[n];
    const struct tree_stm *end = block_end(block);
    fprintf(out, "%s{\"label\":%d,\"loopDepth\":%d,\"cold\":%d,\"conditional\":%d,",
            record_comma(n), block->label, flow->nodes[n].loop_depth, block->frequency == 0,
            end != NULL && end->kind == TREE_CJUMP);
    if (proc->fp_name != NULL) /* A tree file's names need no escapes.  */
      fprintf(out, "\"name\":\"%s\",", LABEL_NAME(proc, block->label));
    if (proc->measured)
      write_counts(out, proc, n);
    record_numbers(out, "successors", flow->nodes[n].successors.at,
                   flow->nodes[n].successors.count);
    struct capture capture;
    struct printer *printer = capture_begin(&capture);
    VEC_EACH(stm, block->stms)
      print_stm(printer, proc, stm, 0);
    capture_end(&capture);
    record_close_with_dump(out, &capture);
  }
  fputc(']', out);
  record_end(out);
  arena_free(&arena);
}

/* As one flat list.  */
static void write_edges(FILE *out, const char *key, const struct edge *edges, int count) {
  fprintf(out, "\"%s\":[", key);
  for (int i = 0; i < count; i++)
    fprintf(out, "%s%d,%d", record_comma(i), edges[i].a, edges[i].b);
  fputs("],", out);
}

/* The keys of STEP_REASONS in page/colouring.js.  */
static const char *step_name(enum step_kind kind) {
  switch (kind) {
  case STEP_CROWDED:
  case STEP_ROOT: return "early";
  case STEP_SIMPLIFY: return "simplify";
  case STEP_BRIGGS: return "briggs";
  case STEP_GEORGE: return "george";
  case STEP_CONSTRAINED: return "constrained";
  case STEP_FREEZE: return "freeze";
  case STEP_POTENTIAL_SPILL: return "potential";
  case STEP_SELECT: return "select";
  case STEP_ACTUAL_SPILL: return "spill";
  }
  internal_error("step_name: unknown step %d", (int)kind);
}

static void write_round(FILE *out, const struct assem_fn *fn, const struct round *round) {
  fputc('{', out);
  record_numbers(out, "nodes", round->nodes.at, round->nodes.count);
  write_edges(out, "edges", round->edges.at, round->edges.count);
  write_edges(out, "moves", round->moves.at, round->moves.count);
  fputs("\"steps\":[", out);
  for (int i = 0; i < round->steps.count; i++) {
    struct step step = round->steps.at[i];
    fprintf(out, "%s{\"kind\":\"%s\",\"temp\":%d,\"other\":%d,", record_comma(i),
            step_name(step.kind), step.temp, step.other);
    struct capture capture;
    print_step(capture_begin(&capture)->out, fn, step);
    capture_end(&capture);
    record_close_with_text(out, &capture);
  }
  fputs("]}", out);
}

void drawings_write_colouring(FILE *out, const struct proc *proc, const struct assem_fn *fn,
                              const struct story *story) {
  const struct machine *machine = fn->machine;
  record_begin(out, "colouring", proc);
  fputc('{', out);
  record_numbers(out, "registers", machine->colors, machine->register_count);
  fputs("\"names\":{", out);
  for (int i = 0; i < machine->register_count; i++) {
    fprintf(out, "%s\"%d\"", record_comma(i), machine->colors[i]);
    record_text(out, ":", machine->register_names[machine->colors[i]]);
  }
  for (int temp = FIRST_TEMP; temp < fn->temps.count; temp++) {
    fprintf(out, ",\"%d\":\"", temp);
    temp_print(out, &fn->temps, temp); /* An identifier and a number.  */
    fputc('"', out);
  }
  fputs("},\"rounds\":[", out);
  for (int i = 0; i < story->rounds.count; i++) {
    fputs(record_comma(i), out);
    write_round(out, fn, &story->rounds.at[i]);
  }
  fputs("]}", out);
  record_end(out);
}
