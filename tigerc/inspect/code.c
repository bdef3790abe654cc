/* code.c - flattens trees into ops.  */
#include "inspect/code.h"

#include "runtime/abi.h"

/* The state for one function.  */
struct flattener {
  struct code *code;
  const struct proc *proc;
  enum ir_form form;
  int first_temp, frame_words;
  int *label_ops;
};

static struct op *add(struct flattener *f, enum op_kind kind, int slot, int64_t number,
                      struct position at) {
  VEC_PUSH(
      f->code->arena, f->code->ops,
      (struct op){.kind = kind, .slot = slot, .number = number, .at = at, .function = f->proc->id});
  if (slot >= f->frame_words)
    f->frame_words = slot + 1;
  return &VEC_LAST(f->code->ops);
}

static int slot_of(const struct flattener *f, int temp) {
  return f->first_temp + temp - FIRST_TEMP;
}

static void add_exp(struct flattener *f, const struct tree_exp *e, int slot);
static void add_stm(struct flattener *f, const struct tree_stm *stm, int slot);

static void add_operands(struct flattener *f, int count, struct tree_exp *const *operands,
                         int slot) {
  for (int i = 0; i < count; i++)
    add_exp(f, operands[i], slot + i);
}

/* A load from MEM, or a store to it if there is a VALUE.  */
static void add_access(struct flattener *f, const struct tree_exp *mem,
                       const struct tree_exp *value, int slot) {
  add_operands(f, mem->count, mem->operands, slot);
  if (value != NULL)
    add_exp(f, value, slot + mem->count);
  struct op *op = add(f, value != NULL ? OP_STORE : OP_LOAD, slot, mem->access->offset, mem->at);
  op->access = mem->access->kind;
  op->count = mem->count;
}

static void add_call(struct flattener *f, const struct tree_exp *call, enum op_kind kind,
                     int slot) {
  const struct callee *callee = call->callee;
  if (callee->kernel != NULL) /* As on a baseline processor, it leaves all to its loop.  */
    return;
  add_operands(f, call->count, call->operands, slot + FRAME_ARGUMENTS - callee->is_indirect);
  if (callee->is_indirect)
    add(f, OP_CALL_CODE, slot, 0, call->at);
  else if (callee->routine != NULL)
    add(f, OP_LIBRARY, slot, library_id(callee->routine), call->at);
  else
    add(f, kind, slot, callee->proc->id, call->at)->count = call->count;
}

static void add_node(struct flattener *f, const struct tree_exp *e, enum op_kind kind,
                     int64_t number, int slot) {
  add_operands(f, e->count, e->operands, slot);
  add(f, kind, slot, number, e->at);
}

/* Leaves the value of E in SLOT, and may use the slots above it.  */
static void add_exp(struct flattener *f, const struct tree_exp *e, int slot) {
  switch (e->kind) {
  case TREE_CONST: add_node(f, e, OP_CONST, e->constant, slot); break;
  case TREE_TEMP: add_node(f, e, OP_COPY, slot_of(f, e->temp), slot); break;
  case TREE_FP: add_node(f, e, OP_FP, f->first_temp, slot); break;
  case TREE_BINOP: add_node(f, e, OP_BINOP, e->binop, slot); break;
  case TREE_SELECT: add_node(f, e, OP_SELECT, e->relop, slot); break;
  case TREE_CHAR: add_node(f, e, OP_CHAR, 0, slot); break;
  case TREE_ALLOC: add_node(f, e, OP_ALLOC, e->count, slot); break;
  case TREE_MEM: add_access(f, e, NULL, slot); break;
  case TREE_CALL: add_call(f, e, OP_CALL, slot); break;
  case TREE_NAME:
    add_node(f, e, OP_NAME, f->code->literals.count, slot);
    /* One that the optimiser made is freed with the unit.  */
    VEC_PUSH(f->code->arena, f->code->literals,
             arena_copy(f->code->arena, e->literal, sizeof *e->literal + e->literal->length + 1));
    break;
  case TREE_NAMED: add_node(f, e, OP_CONST, e->leaf->id, slot); break;
  case TREE_ESEQ:
    add_stm(f, e->stm, slot);
    add_exp(f, e->operands[0], slot);
    break;
  }
}

static void add_move(struct flattener *f, const struct tree_stm *move, int slot) {
  const struct tree_exp *to = move->operands[0], *from = move->operands[1];
  if (to->kind == TREE_MEM) {
    add_access(f, to, from, slot);
  } else {
    add_exp(f, from, slot);
    add(f, OP_COPY, slot_of(f, to->temp), slot, move->at);
  }
}

/* Until resolve_jumps, a jump holds a label.  */
static void add_jumps(struct flattener *f, const struct tree_stm *stm, int count) {
  for (int i = 0; i < count; i++)
    add(f, OP_JUMP, 0, stm->labels[i], stm->at);
}

static void add_stuck(struct flattener *f) {
  add(f, OP_STUCK, 0, 0, (struct position){0});
}

static void add_statement(struct flattener *f, const struct tree_stm *stm, enum op_kind kind,
                          int64_t number, int slot) {
  add_operands(f, stm->count, stm->operands, slot);
  add(f, kind, slot, number, stm->at);
}

static void add_stm(struct flattener *f, const struct tree_stm *stm, int slot) {
  switch (stm->kind) {
  case TREE_MOVE: add_move(f, stm, slot); break;
  case TREE_EXP: add_exp(f, stm->operands[0], slot); break;
  case TREE_LABEL: f->label_ops[stm->label] = f->code->ops.count; break;
  case TREE_CHECK: add_statement(f, stm, OP_CHECK, stm->check, slot); break;
  case TREE_RETURN: add_statement(f, stm, OP_RETURN, 0, slot); break;
  case TREE_JUMP: add_jumps(f, stm, 1); break;
  case TREE_UNREACHABLE: add_stuck(f); break;
  case TREE_SEQ:
    VEC_EACH(part, stm->seq)
      add_stm(f, part, slot);
    break;
  case TREE_CJUMP:
    /* In a trace it falls through, as the machine's will, whatever its false label says.  */
    add_statement(f, stm, OP_CJUMP, stm->relop, slot);
    add_jumps(f, stm, f->form == IR_TRACES ? 1 : 2);
    break;
  case TREE_SWITCH:
    add_statement(f, stm, OP_SWITCH, stm->label_count - 1, slot);
    add_jumps(f, stm, stm->label_count);
    break;
  case TREE_TAIL_CALL:
    add_call(f, stm->operands[0], OP_TAIL_CALL, slot);
    add(f, OP_RETURN, slot, 0, stm->at); /* Reached after a call to the library.  */
    break;
  }
}

static void add_stms(struct flattener *f, stm_vec stms, int slot) {
  VEC_EACH(stm, stms)
    add_stm(f, stm, slot);
}

static void add_blocks(struct flattener *f, int slot) {
  VEC_EACH(block, f->proc->blocks) {
    f->label_ops[block->label] = f->code->ops.count;
    add_stms(f, block->stms, slot);
    if (f->form == IR_BLOCKS)
      add_stuck(f);
  }
}

static void resolve_jumps(struct flattener *f, int first) {
  for (int i = first; i < f->code->ops.count; i++) {
    struct op *op = &f->code->ops.at[i];
    if (op->kind != OP_JUMP)
      continue;
    if (f->label_ops[op->number] == 0)
      internal_error("'%s' jumps to L%d, which it lacks", f->proc->symbol, (int)op->number);
    op->number = f->label_ops[op->number];
  }
}

void code_add(void *data, const struct stage *stage) {
  struct code *code = data;
  const struct unit *unit = stage->unit;
  const struct proc *proc = stage->proc;
  if (code->entries == NULL)
    code->entries = NEW_ARRAY(code->arena, int, unit->all_procs.count);
  code->static_count = unit->static_count;
  for (int i = code->inlinings.count; i < unit->inlinings.count; i++)
    VEC_PUSH(code->arena, code->inlinings, unit->inlinings.at[i]);
  code->profile = unit->profile;
  struct flattener f = {
      .code = code,
      .proc = proc,
      .form = stage->form,
      .first_temp = FRAME_ARGUMENTS + proc->parameters.count + proc->frame.bytes / TIGER_WORD,
      .label_ops = NEW_ARRAY(code->arena, int, proc->label_count),
  };
  int entry = code->entries[proc->id] = code->ops.count;
  add(&f, OP_ENTER, 0, 0, proc->at);
  for (int i = 0; i < proc->parameters.count; i++)
    add(&f, OP_COPY, slot_of(&f, proc->parameters.at[i]), FRAME_ARGUMENTS + i, proc->at);

  int free_slot = slot_of(&f, proc->temps.count > FIRST_TEMP ? proc->temps.count : FIRST_TEMP);
  if (f.form == IR_TREE)
    add_stm(&f, proc->body, free_slot);
  else if (f.form == IR_CANON)
    add_stms(&f, proc->stms, free_slot);
  else
    add_blocks(&f, free_slot);
  add_stuck(&f);
  resolve_jumps(&f, entry);
  /* A call in the last slot writes the start of its callee's frame.  */
  code->ops.at[entry].number = f.frame_words + FRAME_ARGUMENTS;
}
