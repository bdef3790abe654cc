/* write.c - a line for each statement, indented within an ESEQ.  */
#include "treefile/write.h"

#include <inttypes.h>

#include "ir/canon.h"
#include "ir/print.h"

enum { DEEPEST_INDENT = 16 };

struct proc_writer {
  FILE *out;
  const struct tree_file *file;
  struct proc proc; /* A copy, whose new labels have other numbers.  */
};

static void write_stm(struct proc_writer *w, const struct tree_stm *stm, int depth);

static void new_line(struct proc_writer *w, int depth) {
  fprintf(w->out, "\n%*s", 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "");
}

static void write_exp(struct proc_writer *w, const struct tree_exp *e, int depth) {
  if (e->kind == TREE_BINOP) {
    fprintf(w->out, "BINOP(%s", binops[e->binop].name);
  } else if (e->kind == TREE_CALL) {
    fprintf(w->out, "CALL(NAME %s", e->callee->name);
  } else if (e->kind == TREE_MEM) {
    fputs("MEM(", w->out);
  } else if (e->kind == TREE_ESEQ) {
    fputs("ESEQ(", w->out);
    new_line(w, depth + 1);
    write_stm(w, e->stm, depth + 1);
    fputc(',', w->out);
    new_line(w, depth + 1);
  } else {
    print_leaf(w->out, &w->proc, e);
    return;
  }
  for (int i = 0; i < e->count; i++) {
    fputs(e->kind == TREE_BINOP || e->kind == TREE_CALL ? ", " : "", w->out);
    write_exp(w, e->operands[i], depth + (e->kind == TREE_ESEQ));
  }
  fputc(')', w->out);
}

static void write_stm(struct proc_writer *w, const struct tree_stm *stm, int depth) {
  const struct proc *proc = &w->proc;
  if (tree_is_unknown(stm)) {
    write_exp(w, stm->operands[0], depth);
    return;
  }
  switch (stm->kind) {
  case TREE_LABEL: fprintf(w->out, "LABEL %s", LABEL_NAME(proc, stm->label)); return;
  case TREE_JUMP: fprintf(w->out, "JUMP(NAME %s)", LABEL_NAME(proc, stm->labels[0])); return;
  case TREE_MOVE: fputs("MOVE(", w->out); break;
  case TREE_EXP: fputs("EXP(", w->out); break;
  case TREE_CJUMP: fprintf(w->out, "CJUMP(%s, ", relops[stm->relop].name); break;
  case TREE_SEQ:
    fputs("SEQ(", w->out);
    VEC_EACH(part, stm->seq) {
      fputs(part_index > 0 ? "," : "", w->out);
      new_line(w, depth + 1);
      write_stm(w, part, depth + 1);
    }
    break;
  case TREE_CHECK:
  case TREE_SWITCH:
  case TREE_RETURN:
  case TREE_TAIL_CALL:
  case TREE_UNREACHABLE: internal_error("a tree file has no statement of kind %d", (int)stm->kind);
  }
  for (int i = 0; i < stm->count; i++) {
    fputs(i > 0 ? ", " : "", w->out);
    write_exp(w, stm->operands[i], depth);
  }
  for (int i = 0; stm->kind == TREE_CJUMP && i < stm->label_count; i++)
    fprintf(w->out, ", %s", LABEL_NAME(proc, stm->labels[i]));
  fputc(')', w->out);
}

/* A PROC's body is a list already, and ends without a RETURN.  */
static void write_list(struct proc_writer *w, stm_vec stms) {
  VEC_EACH(stm, stms) {
    if (stm->kind == TREE_SEQ) {
      write_list(w, stm->seq);
    } else if (stm->kind != TREE_RETURN) {
      new_line(w, stm->kind == TREE_LABEL ? 0 : 1);
      write_stm(w, stm, 1);
    }
  }
}

static bool is_fp(const struct tree_exp *e) {
  return e->kind == TREE_FP || (e->kind == TREE_TEMP && e->temp == FP_TEMP);
}

static void measure_frame(struct extent *frame, int word, int count,
                          struct tree_exp *const *operands) {
  for (int i = 0; i < count; i++) {
    const struct tree_exp *e = operands[i];
    measure_frame(frame, word, e->count, e->operands);
    if (e->kind != TREE_BINOP || (e->binop != BINOP_PLUS && e->binop != BINOP_MINUS))
      continue;
    bool turned = e->binop == BINOP_PLUS && is_fp(e->operands[1]);
    if (is_fp(e->operands[turned]) && e->operands[!turned]->kind == TREE_CONST)
      extent_include(frame, word, e->operands[!turned]->constant, e->binop == BINOP_MINUS);
  }
}

static void write_reach(struct proc_writer *w, int64_t offset) {
  fprintf(w->out, "\n  EXP(BINOP(PLUS, TEMP %s, CONST %" PRId64 "))  ; keeps the size of the frame",
          w->file->fp->text, offset);
}

/* Traces drop dead blocks, which may have been all that gave the frame a word.  */
static void keep_frame(struct proc_writer *w) {
  struct extent wanted = w->file->procs.at[w->proc.id].frame, shown = {0};
  VEC_EACH(block, w->proc.blocks)
    VEC_EACH(stm, block->stms)
      measure_frame(&shown, w->file->word, stm->count, stm->operands);
  if (wanted.low < shown.low)
    write_reach(w, wanted.low);
  if (wanted.high > shown.high)
    write_reach(w, wanted.high);
}

/* The RETURN becomes a jump to a last label, as in the book.  */
static void write_blocks(struct proc_writer *w) {
  const struct proc *proc = &w->proc;
  int done = w->proc.label_count++;
  bool are_traces = proc->blocks.at[0]->starts_trace;
  VEC_EACH(block, proc->blocks) {
    fprintf(w->out, "\nLABEL %s", LABEL_NAME(proc, block->label));
    if (block_index == 0)
      keep_frame(w);
    write_list(w, block->stms);
    bool falls_out = are_traces && block_index == proc->blocks.count - 1;
    if (block_end(block) != NULL && block_end(block)->kind == TREE_RETURN && !falls_out)
      fprintf(w->out, "\n  JUMP(NAME %s)", LABEL_NAME(proc, done));
  }
  fprintf(w->out, "\nLABEL %s", LABEL_NAME(proc, done));
}

void tree_writer_begin(struct tree_writer *writer) {
  const struct tree_file *file = writer->file;
  FILE *out = writer->out;
  fprintf(out, "WORD %d  FP %s  RV %s%s", file->word, file->fp->text, file->rv->text,
          file->linked ? "  LINKED" : "");
  if (file->prefix != NULL)
    fprintf(out, "  PREFIX %s", file->prefix->text);
  fputc('\n', out);
  VEC_EACH(string, file->strings) {
    fprintf(out, "STRING %s ", string.name->text);
    print_string_literal(out, string.bytes, string.length);
    fputc('\n', out);
  }
}

void tree_writer_add(struct tree_writer *writer, const struct proc *proc) {
  struct proc_writer w = {writer->out, writer->file, *proc};
  w.proc.label_shift += writer->labels_made;
  fprintf(w.out, "\nPROC %s(", proc->name);
  VEC_EACH(parameter, proc->parameters) {
    fputs(parameter_index > 0 ? ", TEMP " : "TEMP ", w.out);
    temp_print(w.out, &proc->temps, parameter);
  }
  fputc(')', w.out);
  if (proc->blocks.count > 0)
    write_blocks(&w);
  else
    write_list(&w, proc->stms.count > 0 ? proc->stms : (stm_vec){&w.proc.body, 1, 1});
  fputc('\n', w.out);
  writer->labels_made += w.proc.label_count - proc->label_names.count;
}
