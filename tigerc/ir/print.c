/* print.c - dumps of trees.  A small tree takes one line; a large one, a line for each child.  */
#include "ir/print.h"

#include <inttypes.h>

#include "ir/canon.h"
#include "runtime/abi.h"

/* The most nodes that share a line.  */
enum { LINE_NODES = 8 };

struct tree_printer {
  struct printer *printer;
  FILE *out;
  const struct proc *proc;
};

const char *binop_name(enum binop binop) {
  static const char *const names[] = {"PLUS",    "MINUS", "MUL",    "DIV",    "MOD",
                                      "MULHIGH", "AND",   "LSHIFT", "RSHIFT", "ARSHIFT"};
  return names[binop];
}

const char *relop_name(enum relop relop) {
  static const char *const names[] = {"EQ", "NE",  "LT",  "GE",  "GT",
                                      "LE", "ULT", "UGE", "UGT", "ULE"};
  return names[relop];
}

const char *check_name(enum check check) {
  static const char *const names[] = {"NIL", "DIVISOR", "INDEX", "CHR", "BYTE"};
  return names[check];
}

const char *callee_name(const struct callee *callee) {
  return callee->proc != NULL ? callee->proc->symbol : callee->routine->name;
}

/* What is left of ROOM after the OPERANDS; negative if they do not fit.  */
static int room_after(int room, int count, struct tree_exp *const *operands) {
  for (int i = 0; i < count && room >= 0; i++) {
    const struct tree_exp *e = operands[i];
    int own = e->kind == TREE_ESEQ ? LINE_NODES + 1 : e->kind == TREE_MEM ? 2 * e->count : 1;
    room = room_after(room - own, e->count, e->operands);
  }
  return room;
}

static void print_exp(struct tree_printer *p, const struct tree_exp *e, int depth);
static void print_statement(struct tree_printer *p, const struct tree_stm *stm, int depth);

static void new_line(struct tree_printer *p, struct position at, int depth) {
  fputc('\n', p->out);
  printer_line(p->printer, at, depth);
}

/* With COMMA_FIRST, something already stands inside the parenthesis.  */
static void print_operands(struct tree_printer *p, int count, struct tree_exp *const *operands,
                           bool comma_first, int depth) {
  bool fits = room_after(LINE_NODES, count, operands) >= 0;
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
  switch (e->kind) {
  case TREE_CONST:
    fprintf(p->out, e->value == VALUE_INT ? "CONST %" PRId64 : "CONST nil", e->constant);
    return;
  case TREE_NAME:
    fputs("NAME ", p->out);
    print_string_literal(p->out, e->literal->text, e->literal->length);
    return;
  case TREE_TEMP:
    fputs("TEMP ", p->out);
    temp_print(p->out, &p->proc->temps, e->temp);
    return;
  case TREE_FP: fputs("TEMP fp", p->out); return;
  case TREE_MEM: print_mem(p, e, depth); return;
  case TREE_BINOP: fprintf(p->out, "BINOP(%s", binop_name(e->binop)); break;
  case TREE_CALL: fprintf(p->out, "CALL(NAME %s", callee_name(e->callee)); break;
  case TREE_ALLOC: fprintf(p->out, "ALLOC(%s", e->record->name->text); break;
  case TREE_SELECT: fprintf(p->out, "SELECT(%s", relop_name(e->relop)); break;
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
  print_operands(p, e->count, e->operands, e->kind != TREE_CHAR, depth);
  fputc(')', p->out);
}

static void print_seq(struct tree_printer *p, const struct tree_stm *seq, int depth) {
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
  switch (stm->kind) {
  case TREE_SEQ: print_seq(p, stm, depth); return;
  case TREE_LABEL: fprintf(p->out, "LABEL L%d", stm->label); return;
  case TREE_JUMP: fprintf(p->out, "JUMP(NAME L%d)", stm->labels[0]); return;
  case TREE_UNREACHABLE: fputs("UNREACHABLE", p->out); return;
  case TREE_MOVE: fputs(stm->barrier ? "MOVE_WITH_BARRIER(" : "MOVE(", p->out); break;
  case TREE_EXP: fputs("EXP(", p->out); break;
  case TREE_CHECK: fprintf(p->out, "CHECK(%s", check_name(stm->check)); break;
  case TREE_CJUMP: fprintf(p->out, "CJUMP(%s", relop_name(stm->relop)); break;
  case TREE_SWITCH: fputs("SWITCH(", p->out); break;
  case TREE_RETURN: fputs("RETURN(", p->out); break;
  case TREE_TAIL_CALL: fputs("TAIL_CALL(", p->out); break;
  }
  print_operands(p, stm->count, stm->operands, stm->kind == TREE_CHECK || stm->kind == TREE_CJUMP,
                 depth);
  for (int i = 0; tree_ends_block(stm) && i < stm->label_count; i++)
    fprintf(p->out, ", L%d", stm->labels[i]);
  fputc(')', p->out);
}

void print_stm(struct printer *printer, const struct proc *proc, const struct tree_stm *stm,
               int depth) {
  printer_line(printer, stm->at, depth);
  print_statement(&(struct tree_printer){printer, printer->out, proc}, stm, depth);
  if (stm->note != NULL)
    fprintf(printer->out, "  ; %s", stm->note);
  fputc('\n', printer->out);
}

static void print_heading(struct printer *printer, const struct proc *proc) {
  printer_line(printer, proc->source->name.span.at, 0);
  fprintf(printer->out, "function %s(", proc->symbol);
  for (int i = 0; i < proc->parameters.count; i++) {
    fputs(i > 0 ? ", " : "", printer->out);
    temp_print(printer->out, &proc->temps, proc->parameters.at[i]);
  }
  fputs(")\n", printer->out);
}

void print_tree(struct printer *printer, const struct proc *proc) {
  print_heading(printer, proc);
  print_stm(printer, proc, proc->body, 1);
}

void print_canon(struct printer *printer, const struct proc *proc) {
  print_heading(printer, proc);
  VEC_EACH(stm, proc->stms)
    print_stm(printer, proc, stm, stm->kind == TREE_LABEL ? 1 : 2);
}

static void print_block(struct printer *printer, const struct proc *proc,
                        const struct block *block) {
  printer_line(printer, block->stms.count > 0 ? block->stms.at[0]->at : (struct position){0}, 1);
  fprintf(printer->out, "LABEL L%d\n", block->label);
  VEC_EACH(stm, block->stms)
    print_stm(printer, proc, stm, 2);
}

void print_blocks(struct printer *printer, const struct proc *proc) {
  print_heading(printer, proc);
  VEC_EACH(block, proc->blocks)
    print_block(printer, proc, block);
}

void print_traces(struct printer *printer, const struct proc *proc) {
  print_heading(printer, proc);
  int traces = 0;
  for (int i = 0; i < proc->blocks.count; i++) {
    const struct block *block = proc->blocks.at[i];
    if (block->starts_trace) {
      printer_line(printer, (struct position){0}, 1);
      fprintf(printer->out, "; trace %d%s\n", ++traces, block->cold ? ", cold" : "");
    }
    print_block(printer, proc, block);
    if (block->jump_dropped) {
      printer_line(printer, (struct position){0}, 2);
      fprintf(printer->out, "; dropped: JUMP(NAME L%d)\n", proc->blocks.at[i + 1]->label);
    }
  }
}
