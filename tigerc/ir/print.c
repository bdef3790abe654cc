/* print.c - dumps of trees.  A small tree takes one line; a large one, a line for each child.  */
#include "ir/print.h"

#include <inttypes.h>
#include <string.h>

#include "ir/canon.h"
#include "ir/frequency.h"
#include "runtime/abi.h"

/* Of a line, of what starts a node, and of its operands however far it is indented.  */
enum { LINE_COLUMNS = 100, HEAD_COLUMNS = 14, LEAST_ROOM = 40 };

struct tree_printer {
  struct printer *printer;
  FILE *out;
  const struct proc *proc;
  struct abridger abridger;
};

const char *label_name(char *buffer, const struct proc *proc, int label) {
  if (label < proc->label_names.count)
    return proc->label_names.at[label];
  snprintf(buffer, LABEL_NAME_BYTES, "L%" PRId64, label + proc->label_shift);
  return buffer;
}

void print_leaf(FILE *out, const struct proc *proc, const struct tree_exp *e) {
  static const char *const roles[] = {[LEAF_STRING] = "NAME ",
                                      [LEAF_CODE] = "NAME ",
                                      [LEAF_CONSTANT] = "CONST ",
                                      [LEAF_VALUE] = "",
                                      [LEAF_STATEMENT] = ""};
  if (e->kind == TREE_CONST) {
    fprintf(out, e->value == VALUE_INT ? "CONST %" PRId64 : "CONST nil", e->constant);
  } else if (e->kind == TREE_NAME) {
    fputs("NAME ", out);
    print_string_literal(out, e->literal->text, e->literal->length);
  } else if (e->kind == TREE_TEMP) {
    fputs("TEMP ", out);
    temp_print(out, &proc->temps, e->temp);
  } else if (e->kind == TREE_FP) {
    fprintf(out, "TEMP %s", proc->fp_name != NULL ? proc->fp_name : "fp");
  } else {
    fprintf(out, "%s%s", roles[e->leaf->role], e->leaf->name);
  }
}

/* About how many columns E takes, without its operands.  */
static int own_width(const struct tree_printer *p, const struct tree_exp *e) {
  switch (e->kind) {
  case TREE_CONST: return snprintf(NULL, 0, ", CONST %" PRId64, e->constant);
  case TREE_NAME: return (int)strlen(", NAME ''") + e->literal->length;
  case TREE_TEMP: {
    const char *name = p->proc->temps.at[e->temp].name;
    return (int)(strlen(", TEMP t99") + (name == NULL ? 0 : strlen(name)));
  }
  case TREE_FP: return (int)strlen(", TEMP fp");
  case TREE_NAMED: return (int)(strlen(", NAME ") + strlen(e->leaf->name));
  case TREE_MEM:
    if (e->access->kind == ACCESS_ANYTHING)
      return (int)strlen(", MEM()");
    return (int)(strlen(e->count == 2 ? "MEM<>(PLUS(MUL(, CONST 8), CONST 16))"
                                      : "MEM<>(PLUS(, CONST 16))") +
                 strlen(e->access->name));
  case TREE_CALL: return (int)(strlen(", CALL(NAME )") + strlen(e->callee->name));
  case TREE_ALLOC: return (int)(strlen(", ALLOC()") + strlen(e->layout->name));
  case TREE_BINOP:
  case TREE_SELECT:
  case TREE_CHAR: return (int)strlen(", BINOP(MINUS)");
  case TREE_ESEQ: break;
  }
  return LINE_COLUMNS;
}

/* What is left of ROOM after the OPERANDS; negative if they do not fit.  */
static int room_after(const struct tree_printer *p, int room, int count,
                      struct tree_exp *const *operands) {
  for (int i = 0; i < count && room >= 0; i++)
    room =
        room_after(p, room - own_width(p, operands[i]), operands[i]->count, operands[i]->operands);
  return room;
}

static void print_exp(struct tree_printer *p, const struct tree_exp *e, int depth);
static void print_statement(struct tree_printer *p, const struct tree_stm *stm, int depth);

static void new_line(struct tree_printer *p, struct position at, int depth) {
  fputc('\n', p->out);
  printer_line(p->printer, at, depth);
}

/* Writes the last COUNT operands of a node.  With COMMA_FIRST, something already stands inside its
   parenthesis, and has taken TAKEN columns.  */
static void print_operands(struct tree_printer *p, int count, struct tree_exp *const *operands,
                           bool comma_first, int taken, int depth) {
  int room = LINE_COLUMNS - HEAD_COLUMNS - taken - 2 * depth;
  bool fits = room_after(p, room > LEAST_ROOM ? room : LEAST_ROOM, count, operands) >= 0;
  for (int i = 0; i < count; i++) {
    if (i > 0 || comma_first)
      fputs(fits ? ", " : ",", p->out);
    if (!fits)
      new_line(p, operands[i]->at, depth + 1);
    print_exp(p, operands[i], depth + 1);
  }
}

/* The address is written as the book would compute it.  */
static void print_mem(struct tree_printer *p, const struct tree_exp *e, int depth) {
  const struct access *access = e->access;
  if (access->kind == ACCESS_ANYTHING) {
    fputs("MEM(", p->out);
    print_exp(p, e->operands[0], depth);
    fputc(')', p->out);
    return;
  }
  fprintf(p->out, "MEM<%s>(", access->name);
  if (e->count == 0) {
    fprintf(p->out, "NAME %s)", access->name);
    return;
  }
  fputs("PLUS(", p->out);
  print_exp(p, e->operands[0], depth);
  if (e->count == 2) {
    fputs(access->kind == ACCESS_BYTE ? ", " : ", MUL(", p->out);
    print_exp(p, e->operands[1], depth);
    if (access->kind != ACCESS_BYTE)
      fprintf(p->out, ", CONST %d)", TIGER_WORD);
  }
  fprintf(p->out, ", CONST %d))", access->offset);
}

static void print_exp(struct tree_printer *p, const struct tree_exp *e, int depth) {
  if (e->at.inlined != 0 && e->count > 0)
    printer_mention(p->printer, e->at);
  switch (e->kind) {
  case TREE_CONST:
  case TREE_NAME:
  case TREE_TEMP:
  case TREE_NAMED:
  case TREE_FP: print_leaf(p->out, p->proc, e); return;
  case TREE_MEM: print_mem(p, e, depth); return;
  case TREE_BINOP: fprintf(p->out, "BINOP(%s", binops[e->binop].name); break;
  case TREE_CALL: fprintf(p->out, "CALL(NAME %s", e->callee->name); break;
  case TREE_ALLOC: fprintf(p->out, "ALLOC(%s", e->layout->name); break;
  case TREE_SELECT: fprintf(p->out, "SELECT(%s", relops[e->relop].name); break;
  case TREE_CHAR: fputs("CHAR(", p->out); break;
  case TREE_ESEQ:
    fputs("ESEQ(", p->out);
    new_line(p, e->stm->at, depth + 1);
    print_statement(p, e->stm, depth + 1);
    fputc(',', p->out);
    new_line(p, e->operands[0]->at, depth + 1);
    print_exp(p, e->operands[0], depth + 1);
    fputc(')', p->out);
    return;
  }
  print_operands(p, e->count, e->operands, e->kind != TREE_CHAR, 0, depth);
  fputc(')', p->out);
}

static void print_seq(struct tree_printer *p, const struct tree_stm *seq, int depth) {
  const char *name = p->abridger.name_of ? p->abridger.name_of(p->abridger.data, seq) : NULL;
  if (name != NULL) {
    fputs(name, p->out);
    return;
  }
  fputs("SEQ(", p->out);
  for (int i = 0; i < seq->seq.count; i++) {
    if (i > 0)
      fputc(',', p->out);
    new_line(p, seq->seq.at[i]->at, depth + 1);
    print_statement(p, seq->seq.at[i], depth + 1);
  }
  fputc(')', p->out);
}

static void print_statement(struct tree_printer *p, const struct tree_stm *stm, int depth) {
  if (tree_is_unknown(stm)) {
    print_exp(p, stm->operands[0], depth);
    return;
  }
  switch (stm->kind) {
  case TREE_SEQ: print_seq(p, stm, depth); return;
  case TREE_LABEL: fprintf(p->out, "LABEL %s", LABEL_NAME(p->proc, stm->label)); return;
  case TREE_JUMP: fprintf(p->out, "JUMP(NAME %s)", LABEL_NAME(p->proc, stm->labels[0])); return;
  case TREE_UNREACHABLE: fputs("UNREACHABLE", p->out); return;
  case TREE_MOVE: fputs(stm->barrier ? "MOVE_WITH_BARRIER(" : "MOVE(", p->out); break;
  case TREE_EXP: fputs("EXP(", p->out); break;
  case TREE_CHECK: fprintf(p->out, "CHECK(%s", checks[stm->check].name); break;
  case TREE_CJUMP: fprintf(p->out, "CJUMP(%s", relops[stm->relop].name); break;
  case TREE_SWITCH: fputs("SWITCH(", p->out); break;
  case TREE_RETURN: fputs("RETURN(", p->out); break;
  case TREE_TAIL_CALL: fputs("TAIL_CALL(", p->out); break;
  }
  if (stm->kind == TREE_MOVE) {
    print_exp(p, stm->operands[0], depth);
    print_operands(p, 1, stm->operands + 1, true,
                   LINE_COLUMNS - room_after(p, LINE_COLUMNS, 1, stm->operands), depth);
  } else {
    print_operands(p, stm->count, stm->operands, stm->kind == TREE_CHECK || stm->kind == TREE_CJUMP,
                   0, depth);
  }
  for (int i = 0; tree_ends_block(stm) && i < stm->label_count; i++)
    fprintf(p->out, ", %s", LABEL_NAME(p->proc, stm->labels[i]));
  fputc(')', p->out);
}

void print_subtree(struct printer *printer, const struct proc *proc, struct subtree tree, int depth,
                   struct abridger abridger) {
  struct tree_printer p = {printer, printer->out, proc, abridger};
  if (tree.exp != NULL)
    print_exp(&p, tree.exp, depth);
  else
    print_statement(&p, tree.stm, depth);
}

static void print_noted(struct printer *printer, const struct proc *proc,
                        const struct tree_stm *stm, int depth, const char *note) {
  printer_line(printer, stm->at, depth);
  print_statement(&(struct tree_printer){printer, printer->out, proc, {0}}, stm, depth);
  if (note != NULL)
    fprintf(printer->out, "  ; %s", note);
  fputc('\n', printer->out);
}

/* Canon's notes are on statements within blocks, and are stale once it is over.  */
void print_stm(struct printer *printer, const struct proc *proc, const struct tree_stm *stm,
               int depth) {
  print_noted(printer, proc, stm, depth, tree_ends_block(stm) ? stm->note : NULL);
}

static void print_heading(struct printer *printer, const struct proc *proc) {
  printer_line(printer, proc->at, 0);
  fprintf(printer->out, "function %s(", proc->symbol);
  for (int i = 0; i < proc->parameters.count; i++) {
    fputs(i > 0 ? ", " : "", printer->out);
    temp_print(printer->out, &proc->temps, proc->parameters.at[i]);
  }
  fputs(")\n", printer->out);
}

static void print_frame(struct printer *printer, const struct proc *proc) {
  VEC_EACH(word, proc->frame.words) {
    bool declared = word->at.line != 0;
    printer_line(printer, declared ? word->at : proc->at, 1);
    fprintf(printer->out, "; %s%s is at fp%d\n", declared ? "" : "the ", word->name, word->offset);
  }
}

void print_tree(struct printer *printer, const struct proc *proc) {
  print_heading(printer, proc);
  print_frame(printer, proc);
  print_stm(printer, proc, proc->body, 1);
}

void print_canon(struct printer *printer, const struct proc *proc) {
  print_heading(printer, proc);
  VEC_EACH(stm, proc->stms)
    print_noted(printer, proc, stm, stm->kind == TREE_LABEL ? 1 : 2, stm->note);
}

void print_runs(FILE *out, const char *before, int64_t frequency) {
  int64_t runs = frequency_runs(frequency);
  fprintf(out, "%s%" PRId64 " time%s", before, runs, runs == 1 ? "" : "s");
}

void print_jumps_taken(FILE *out, const struct proc *proc) {
  print_runs(out, "this order jumps ", frequency_of_jumps(proc));
}

static void print_ways(struct printer *printer, const struct tree_stm *cjump) {
  printer_line(printer, cjump->at, 2);
  print_runs(printer->out, "; true ", cjump->frequencies[IF_TRUE]);
  print_runs(printer->out, ", false ", cjump->frequencies[IF_FALSE]);
  fputc('\n', printer->out);
}

static void print_block(struct printer *printer, const struct proc *proc,
                        const struct flowgraph *graph, int n) {
  const struct block *block = proc->blocks.at[n];
  const struct flow_node *node = &graph->nodes[n];
  printer_line(printer, block->stms.count > 0 ? block->stms.at[0]->at : (struct position){0}, 1);
  fprintf(printer->out, "LABEL %s  ; %s", LABEL_NAME(proc, block->label),
          n == 0                  ? "the entry"
          : node->rank == NO_NODE ? "never reached"
                                  : "from");
  if (node->rank != NO_NODE)
    VEC_EACH(from, node->predecessors)
      fprintf(printer->out, " %s", LABEL_NAME(proc, proc->blocks.at[from]->label));
  fputs(node->rank != NO_NODE && node->loop == n ? "; heads a loop" : "", printer->out);
  if (proc->measured && node->rank != NO_NODE)
    print_runs(printer->out, "; ran ", block->frequency);
  fputc('\n', printer->out);
  VEC_EACH(stm, block->stms) {
    print_stm(printer, proc, stm, 2);
    if (proc->measured && stm->kind == TREE_CJUMP && node->rank != NO_NODE)
      print_ways(printer, stm);
  }
}

void print_blocks(struct printer *printer, const struct proc *proc) {
  struct arena arena = {0};
  const struct flowgraph *graph = blocks_flowgraph(&arena, proc);
  print_heading(printer, proc);
  for (int n = 0; n < proc->blocks.count; n++)
    print_block(printer, proc, graph, n);
  arena_free(&arena);
}

void print_traces(struct printer *printer, const struct proc *proc) {
  struct arena arena = {0};
  const struct flowgraph *graph = blocks_flowgraph(&arena, proc);
  print_heading(printer, proc);
  int traces = 0;
  for (int n = 0; n < proc->blocks.count; n++) {
    const struct block *block = proc->blocks.at[n];
    bool cold = block->frequency == 0;
    if (block->starts_trace) {
      printer_line(printer, (struct position){0}, 1);
      fprintf(printer->out, "; trace %d%s\n", ++traces, cold ? ", cold" : "");
    } else if (cold && proc->blocks.at[n - 1]->frequency > 0 && !proc->measured) {
      printer_line(printer, (struct position){0}, 1);
      fputs("; cold from here on\n", printer->out);
    }
    print_block(printer, proc, graph, n);
    if (block->jump_dropped) {
      printer_line(printer, (struct position){0}, 2);
      fprintf(printer->out, "; dropped: JUMP(NAME %s)\n",
              LABEL_NAME(proc, proc->blocks.at[n + 1]->label));
    }
  }
  if (proc->measured) {
    printer_line(printer, (struct position){0}, 1);
    fputs("; ", printer->out);
    print_jumps_taken(printer->out, proc);
    fputc('\n', printer->out);
  }
  arena_free(&arena);
}
