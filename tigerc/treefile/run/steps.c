/* steps.c - flattens trees into steps.  */
#include "treefile/run/steps.h"

struct landing {
  int step, waiting;
};

struct flattener {
  struct arena *arena;
  struct tree_steps *all;
  int proc, cells;
  int waiting;
  struct landing *labels;
};

static void add_exp(struct flattener *f, const struct tree_exp *e, int slot);
static void add_stm(struct flattener *f, const struct tree_stm *stm, int slot);

static void add(struct flattener *f, enum tree_step_kind kind, int slot, int64_t number,
                struct position at) {
  VEC_PUSH(f->arena, f->all->steps, (struct tree_step){kind, slot, number, at, f->proc});
  if (slot >= f->cells)
    f->cells = slot + 1;
}

static void add_operands(struct flattener *f, int count, struct tree_exp *const *operands,
                         int slot) {
  struct tree_steps *all = f->all;
  int outer = f->waiting, last_with_effects = count - 1;
  while (last_with_effects >= 0 && !operands[last_with_effects]->has_effects)
    last_with_effects--;
  for (int i = 0; i < count; i++) {
    add_exp(f, operands[i], slot + i);
    if (i < last_with_effects) {
      VEC_PUSH(f->arena, all->waiting,
               (struct waiting_operand){slot + i, all->steps.count, 0, f->waiting});
      f->waiting = all->waiting.count - 1;
    }
  }
  for (; f->waiting != outer; f->waiting = all->waiting.at[f->waiting].outer)
    all->waiting.at[f->waiting].end = all->steps.count;
}

static void add_exp(struct flattener *f, const struct tree_exp *e, int slot) {
  if (e->kind == TREE_ESEQ)
    add_stm(f, e->stm, slot);
  add_operands(f, e->count, e->operands, slot);
  switch (e->kind) {
  case TREE_CONST: add(f, DO_CONST, slot, e->constant, e->at); break;
  case TREE_NAMED: add(f, DO_STRING, slot, e->leaf->id, e->at); break;
  case TREE_FP: add(f, DO_FP, slot, 0, e->at); break;
  case TREE_TEMP: add(f, DO_READ, slot, e->temp - FIRST_TEMP, e->at); break;
  case TREE_BINOP: add(f, DO_BINOP, slot, e->binop, e->at); break;
  case TREE_MEM: add(f, DO_LOAD, slot, 0, e->at); break;
  case TREE_CALL: add(f, DO_CALL, slot, index_of_callee(e->callee), e->at); break;
  case TREE_ESEQ: break;
  case TREE_NAME:
  case TREE_ALLOC:
  case TREE_SELECT:
  case TREE_CHAR: internal_error("a tree file has no expression of kind %d", (int)e->kind);
  }
}

static void add_move(struct flattener *f, const struct tree_stm *move, int slot) {
  const struct tree_exp *to = move->operands[0];
  for (; to->kind == TREE_ESEQ; to = to->operands[0])
    add_stm(f, to->stm, slot);
  if (to->kind == TREE_MEM) {
    add_operands(f, 2, (struct tree_exp *[]){to->operands[0], move->operands[1]}, slot);
    add(f, DO_STORE, slot, 0, to->at);
  } else {
    add_exp(f, move->operands[1], slot);
    add(f, DO_WRITE, slot, to->temp - FIRST_TEMP, move->at);
  }
}

static void add_label(struct flattener *f, int label) {
  f->labels[label] = (struct landing){f->all->steps.count, f->waiting};
}

static void add_stms(struct flattener *f, stm_vec stms, int slot) {
  VEC_EACH(stm, stms)
    add_stm(f, stm, slot);
}

/* Until its proc is done, a jump holds a label.  */
static void add_stm(struct flattener *f, const struct tree_stm *stm, int slot) {
  if (stm->kind != TREE_MOVE)
    add_operands(f, stm->count, stm->operands, slot);
  switch (stm->kind) {
  case TREE_MOVE: add_move(f, stm, slot); break;
  case TREE_SEQ: add_stms(f, stm->seq, slot); break;
  case TREE_LABEL: add_label(f, stm->label); break;
  case TREE_CJUMP: add(f, DO_CJUMP, slot, stm->relop, stm->at); break;
  case TREE_RETURN: add(f, DO_RETURN, slot, 0, stm->at); break;
  case TREE_EXP:
  case TREE_JUMP: break;
  case TREE_CHECK:
  case TREE_SWITCH:
  case TREE_TAIL_CALL:
  case TREE_UNREACHABLE: internal_error("a tree file has no statement of kind %d", (int)stm->kind);
  }
  for (int i = 0; tree_ends_block(stm) && i < stm->label_count; i++)
    add(f, DO_JUMP, 0, stm->labels[i], stm->at);
}

void tree_steps_add(struct tree_steps *steps, const struct proc *proc) {
  struct arena *arena = steps->file->arena;
  int first_free = proc->temps.count - FIRST_TEMP;
  struct flattener f = {arena,       steps,
                        proc->id,    first_free,
                        NOT_WAITING, NEW_ARRAY(arena, struct landing, proc->label_count)};
  struct proc_steps own = {.entry = steps->steps.count};
  VEC_EACH(parameter, proc->parameters)
    VEC_PUSH(arena, own.parameters, parameter - FIRST_TEMP);
  VEC_EACH(block, proc->blocks) {
    add_label(&f, block->label);
    add_stms(&f, block->stms, first_free);
  }
  if (proc->stms.count == 0)
    add_stm(&f, proc->body, first_free);
  else if (proc->blocks.count == 0)
    add_stms(&f, proc->stms, first_free);
  for (int i = own.entry; i < steps->steps.count; i++) {
    struct tree_step *step = &steps->steps.at[i];
    if (step->kind == DO_JUMP) {
      step->slot = f.labels[step->number].waiting;
      step->number = f.labels[step->number].step;
    }
  }
  own.cells = f.cells;
  VEC_PUSH(arena, steps->procs, own);
}
