/* native.c - fits the traces of a tree file to our frames, symbols and runtime.

   Her string is the address of a length, and ours that of the header before it.  The library reads
   no header, so a word is taken from each string that goes in, and added to one that comes out.  */
#include "treefile/native.h"

#include <ctype.h>
#include <string.h>

#include "ir/canon.h"
#include "ir/rewrite.h"
#include "runtime/abi.h"
#include "x86/module.h"

enum { LARGEST_FRAME_MEBIBYTES = 256, LARGEST_FRAME = LARGEST_FRAME_MEBIBYTES << 20 };

struct native {
  const struct tree_file *file;
  struct callee *callees;    /* By index, with their symbols for names.  */
  struct named_leaf *leaves; /* By id: a symbol for each.  */
  int *temps;                /* By id, for the current proc: what holds an unknown value.  */
  int *owners;               /* By id: one more than the id of the proc for which that is so.  */
};

struct fitter {
  struct tree_builder b;
  struct native *native;
  int64_t fp; /* Her frame pointer, from ours.  */
  stm_vec *out;
};

void native_require(struct diagnostics *diag, const struct tree_file *file) {
  VEC_EACH(proc, file->procs)
    if (extent_bytes(proc.frame, file->word) > LARGEST_FRAME)
      diag_error(diag, FAULT_OTHER, proc.span,
                 "the frame of '%s' is larger than the limit of %d MiB", proc.name->text,
                 LARGEST_FRAME_MEBIBYTES);
}

/* Symbols.  */

static bool can_be_symbol(const char *name) {
  const char *rest = name;
  while (isalnum((unsigned char)*rest) || *rest == '_')
    rest++;
  return *rest == '\0' && isalpha((unsigned char)name[0]) &&
         strncmp(name, "tiger_", strlen("tiger_")) != 0;
}

static const char *symbol_of(struct arena *arena, const struct tree_callee *callee, int index) {
  const struct library_routine *row = callee->routine.row;
  if (row != NULL)
    return arena_printf(arena, row->flags & LIBRARY_ALLOCATES ? "tiger_tree_%s" : "tiger_%s",
                        row->name);
  return can_be_symbol(callee->name) ? callee->name : arena_printf(arena, "proc.%d", index);
}

struct native *native_new(const struct tree_file *file, const struct unit *unit) {
  struct arena *arena = unit->arena;
  struct native *native = NEW(arena, struct native);
  *native = (struct native){.file = file,
                            .callees = NEW_ARRAY(arena, struct callee, file->callees.count),
                            .leaves = NEW_ARRAY(arena, struct named_leaf, file->leaves.count),
                            .temps = NEW_ARRAY(arena, int, file->leaves.count),
                            .owners = NEW_ARRAY(arena, int, file->leaves.count)};
  VEC_EACH(callee, file->callees) {
    struct callee *ours = &native->callees[callee_index];
    *ours = (struct callee){.id = LIBRARY_COUNT + callee_index,
                            .name = symbol_of(arena, &callee, callee_index),
                            .proved = unit_main(unit)->callee->proved};
  }
  VEC_EACH(leaf, file->leaves) {
    const char *name =
        leaf.string != NULL ? arena_printf(arena, ".Lstring%d", leaf_index) : leaf.named.name;
    native->leaves[leaf_index] = (struct named_leaf){LEAF_STRING, name, leaf_index};
  }
  return native;
}

/* Expressions.  */

static void emit(struct fitter *f, struct tree_stm *stm) {
  VEC_PUSH(f->b.arena, *f->out, stm);
}

static struct tree_exp *plus(struct fitter *f, struct tree_exp *e, int64_t offset) {
  return offset == 0 ? e : tree_binop(&f->b, BINOP_PLUS, e, tree_const(&f->b, offset));
}

static struct tree_exp *in_temp(struct fitter *f, struct tree_exp *e) {
  if (e->kind == TREE_TEMP)
    return e;
  struct tree_exp *temp = tree_temp(&f->b, tree_new_temp(&f->b, VALUE_INT));
  emit(f, tree_move(&f->b, temp, e));
  return temp;
}

/* For the dumps of an exercise, an unknown value is one more parameter.  */
static struct tree_exp *fit_leaf(struct fitter *f, const struct tree_exp *e) {
  struct native *native = f->native;
  struct proc *proc = f->b.proc;
  int id = e->leaf->id;
  if (e->leaf->role != LEAF_VALUE) {
    struct tree_exp *symbol = tree_copy(&f->b, e);
    symbol->leaf = &native->leaves[id];
    return symbol;
  }
  if (native->owners[id] != proc->id + 1) {
    native->owners[id] = proc->id + 1;
    native->temps[id] = temp_new(f->b.arena, &proc->temps, VALUE_INT, e->leaf->name);
    VEC_PUSH(f->b.arena, proc->parameters, native->temps[id]);
  }
  return tree_temp(&f->b, native->temps[id]);
}

static struct tree_exp *fit_exp(struct fitter *f, const struct tree_exp *e);

static void fit_right_operand(struct fitter *f, struct tree_exp *binop) {
  struct tree_exp **right = &binop->operands[1];
  bool is_const = (*right)->kind == TREE_CONST;
  f->b.at = binop->at;
  if (binops[binop->binop].divides && (!is_const || (*right)->constant == 0)) {
    *right = in_temp(f, *right);
    emit(f, tree_check(&f->b, CHECK_DIVISOR, *right, NULL));
  } else if (binop->binop == BINOP_LSHIFT || binop->binop == BINOP_RSHIFT ||
             binop->binop == BINOP_ARSHIFT) {
    if (is_const)
      *right = tree_const(&f->b, (*right)->constant & 63);
    else if ((*right)->kind == TREE_NAMED)
      *right = in_temp(f, *right);
  }
}

/* The offset is folded in, so that an address is one operand.  Null if E is no such sum.  */
static struct tree_exp *fit_frame_address(struct fitter *f, const struct tree_exp *e) {
  if (e->kind == TREE_FP)
    return plus(f, tree_fp(&f->b), f->fp);
  if (e->kind != TREE_BINOP || (e->binop != BINOP_PLUS && e->binop != BINOP_MINUS) ||
      e->operands[0]->kind != TREE_FP || e->operands[1]->kind != TREE_CONST)
    return NULL;
  return plus(f, tree_fp(&f->b), binop_apply(e->binop, f->fp, e->operands[1]->constant));
}

static struct tree_exp *fit_exp(struct fitter *f, const struct tree_exp *e) {
  if (e->kind == TREE_NAMED)
    return fit_leaf(f, e);
  struct tree_exp *fitted = fit_frame_address(f, e);
  if (fitted != NULL)
    return fitted;
  fitted = tree_copy(&f->b, e);
  for (int i = 0; i < e->count; i++)
    fitted->operands[i] = fit_exp(f, e->operands[i]);
  if (e->kind == TREE_BINOP)
    fit_right_operand(f, fitted);
  return fitted;
}

/* Statements.  */

/* Leaves the result in RV.  */
static void emit_call(struct fitter *f, const struct tree_exp *call) {
  struct tree_builder *b = &f->b;
  int index = index_of_callee(call->callee), count = 0;
  struct tree_routine routine = f->native->file->callees.at[index].routine;
  const struct library_routine *row = routine.row;
  struct tree_exp **arguments = NEW_ARRAY(b->arena, struct tree_exp *, call->count + 1);
  for (int i = routine.takes_link; i < call->count; i++, count++) {
    bool is_string = row != NULL && row->parameters[count].type == LIBRARY_STRING;
    arguments[count] = plus(f, call->operands[i], is_string ? -TIGER_LENGTH_OFFSET : 0);
  }
  b->at = call->at;
  if (row != NULL && (row->flags & LIBRARY_MAY_FAIL) != 0)
    arguments[count++] = tree_const(b, (int64_t)TIGER_POSITION(call->at.line, call->at.column));
  struct tree_exp *ours = tree_call(b, &f->native->callees[index], count, arguments);
  struct tree_exp *rv = tree_temp(b, RV_TEMP);
  bool is_void = row != NULL && row->result == LIBRARY_VOID;
  emit(f, is_void ? tree_stm(b, TREE_EXP, ours, NULL) : tree_move(b, rv, ours));
  if (is_void)
    emit(f, tree_move(b, rv, tree_const(b, 0)));
  else if (row != NULL && row->result == LIBRARY_STRING)
    emit(f, tree_move(b, rv, plus(f, rv, TIGER_LENGTH_OFFSET)));
}

static void fit_stm(struct fitter *f, const struct tree_stm *stm) {
  if (tree_is_unknown(stm))
    return;
  struct tree_stm *fitted = arena_copy(f->b.arena, stm, sizeof *stm);
  f->b.at = stm->at;
  for (int i = 0; i < stm->count; i++)
    fitted->operands[i] = fit_exp(f, stm->operands[i]);
  if (stm->count > 0 && fitted->operands[stm->count - 1]->kind == TREE_CALL) {
    emit_call(f, fitted->operands[stm->count - 1]);
    if (stm->kind == TREE_EXP || stm->operands[0]->temp == RV_TEMP)
      return;
    fitted->operands[1] = tree_temp(&f->b, RV_TEMP);
  }
  emit(f, fitted);
}

/* Unset temporaries, which she may copy.  The allocator wants each to be written first.  */

struct first_writes {
  const struct flowgraph *graph;
  int *blocks; /* By temporary: one more than the first block that writes it.  */
  struct tree_builder *b;
  stm_vec zeros;
};

static void note_reads(struct first_writes *w, int n, const struct tree_exp *e) {
  for (int i = 0; i < e->count; i++)
    note_reads(w, n, e->operands[i]);
  if (e->kind != TREE_TEMP ||
      (w->blocks[e->temp] != 0 && flowgraph_dominates(w->graph, w->blocks[e->temp] - 1, n)))
    return;
  w->blocks[e->temp] = 1;
  struct tree_exp *zero = tree_const(w->b, 0);
  VEC_PUSH(w->b->arena, w->zeros, tree_move(w->b, tree_temp(w->b, e->temp), zero));
}

static void clear_unset_temps(struct tree_builder *b) {
  struct proc *proc = b->proc;
  struct first_writes w = {blocks_flowgraph(b->arena, proc),
                           NEW_ARRAY(b->arena, int, proc->temps.count), .b = b};
  b->at = proc->at;
  VEC_EACH(parameter, proc->parameters)
    w.blocks[parameter] = 1;
  VEC_EACH(n, w.graph->order)
    VEC_EACH(stm, proc->blocks.at[n]->stms) {
      bool writes = stm->kind == TREE_MOVE && stm->operands[0]->kind == TREE_TEMP;
      for (int i = writes; i < stm->count; i++)
        note_reads(&w, n, stm->operands[i]);
      if (writes && w.blocks[stm->operands[0]->temp] == 0)
        w.blocks[stm->operands[0]->temp] = n + 1;
    }
  VEC_EACH(stm, proc->blocks.at[0]->stms)
    VEC_PUSH(b->arena, w.zeros, stm);
  proc->blocks.at[0]->stms = w.zeros;
}

struct proc *native_proc(struct arena *arena, struct native *native, const struct proc *proc) {
  const struct tree_proc *source = &native->file->procs.at[proc->id];
  struct proc *ours = rewrite_scratch_proc(arena, proc);
  struct fitter f = {.b = {arena, ours}, .native = native};
  ours->symbol = native->callees[proc->id].name;
  ours->parameters.capacity = ours->parameters.count;
  struct extent frame = {0};
  extent_include(&frame, TIGER_WORD, source->frame.low, false);
  extent_include(&frame, TIGER_WORD, source->frame.high, false);
  if (source->uses_fp && extent_bytes(frame, TIGER_WORD) <= LARGEST_FRAME) {
    ours->frame.bytes = (int)extent_bytes(frame, TIGER_WORD);
    f.fp = -(frame.high + TIGER_WORD);
  }
  ours->blocks = (block_vec){0};
  VEC_EACH(block, proc->blocks) {
    struct block *copy = arena_copy(arena, block, sizeof *block);
    copy->stms = (stm_vec){0};
    f.out = &copy->stms;
    VEC_EACH(stm, block->stms)
      fit_stm(&f, stm);
    VEC_PUSH(arena, ours->blocks, copy);
  }
  clear_unset_temps(&f.b);
  return ours;
}

/* The rest of the assembly.  */

static void write_start(const struct native *native, bool exit_value, FILE *out) {
  const struct tree_file *file = native->file;
  int count = file->procs.at[file->main].places.count, pushed = 0;
  for (int i = 0; i < count; i++) {
    if (i < ARGUMENT_REGISTER_COUNT)
      fprintf(out, "\tmovq $0, %s\n", x86_register_names[WIDTH_64][x86_argument_registers[i]]);
    else
      fprintf(out, "\tpushq $0\n\t.cfi_def_cfa_offset %d\n", TIGER_WORD * (++pushed + 1));
  }
  fprintf(out, "\tcall %s\n\t%s\n\tcall tiger_exit\n", native->callees[file->main].name,
          exit_value ? "movq %rax, %rdi" : "xorl %edi, %edi");
}

const char *native_finish(const struct native *native, bool exit_value, FILE *out) {
  static const char entry[] = "tiger_tree_start";
  fprintf(out, "\n\t.text\n\t.globl %s\n%s:\n\t.cfi_startproc\n", entry, entry);
  if (native->file->main != NO_MAIN)
    write_start(native, exit_value, out);
  fputs("\t.cfi_endproc\n\n\t.data\n", out);
  VEC_EACH(leaf, native->file->leaves) {
    if (leaf.string == NULL)
      continue;
    fprintf(out, "\t.balign 8\n%s:\n\t.quad %d\n\t.ascii ", native->leaves[leaf_index].name,
            leaf.string->length);
    write_quoted(out, leaf.string->bytes, (size_t)leaf.string->length);
    fputc('\n', out);
  }
  fputs("\t.balign 8\n", out);
  return entry;
}
