/* munch.c - maximal munch for statements, and the calling convention.  */
#include "x86/munch.h"

#include "ir/canon.h"
#include "runtime/abi.h"
#include "x86/tiles.h"

/* How much less often a rare block, or one that leads to `exit', is taken to run.  */
enum { COLD_FACTOR = 10 };

static struct operand position_operand(struct muncher *m, struct position at) {
  struct operand temp = operand_temp(assem_new_temp(m->fn, VALUE_INT, NULL));
  const char *position = arena_printf(m->fn->arena, "%d<<32|%d", at.column, at.line);
  EMIT(m, "column and line, for a failure", X86_MOVABS, operand_immediate(position, 0), temp);
  return temp;
}

/* The registers are filled last, so that computing one argument cannot disturb another.  */
static register_set pass_arguments(struct muncher *m, const struct tree_exp *call) {
  struct operand values[ARGUMENT_REGISTER_COUNT];
  for (int i = ARGUMENT_REGISTER_COUNT; i < call->count; i++) {
    int offset = TIGER_WORD * (i - ARGUMENT_REGISTER_COUNT);
    EMIT(m, "argument on the stack", X86_MOV, munch_operand(m, call->operands[i], OR_IMMEDIATE),
         operand_memory(RSP, offset));
    if (m->fn->argument_bytes <= offset)
      m->fn->argument_bytes = offset + TIGER_WORD;
  }
  int count = 0;
  for (; count < call->count && count < ARGUMENT_REGISTER_COUNT; count++)
    values[count] = munch_operand(m, call->operands[count], OR_IMMEDIATE);
  if (call->callee->routine != NULL && (call->callee->routine->flags & LIBRARY_MAY_FAIL))
    values[count++] = position_operand(m, call->at);
  register_set used = 0;
  for (int i = 0; i < count; i++) {
    EMIT(m, "argument", X86_MOV, values[i], operand_temp(x86_argument_registers[i]));
    used |= REGISTER_BIT(x86_argument_registers[i]);
  }
  return used;
}

static struct instr *munch_call(struct muncher *m, enum x86_op op, const struct tree_exp *call) {
  const struct library_routine *routine = call->callee->routine;
  struct position outer = m->at;
  m->at = call->at; /* For backtraces.  */
  register_set arguments = pass_arguments(m, call);
  struct instr *instr =
      EMIT(m, "CALL(NAME, e...)", op, operand_immediate(module_callee(m->module, call->callee), 0));
  instr->uses = arguments;
  bool frugal = routine != NULL && (routine->flags & LIBRARY_FRUGAL) != 0;
  instr->defs = frugal ? arguments : CALLER_SAVES & ~m->module->preserved[call->callee->id];
  m->at = outer;
  return instr;
}

/* The fields are computed after the allocation, which they cannot notice, so that few are live.  */
static void munch_alloc(struct muncher *m, int to, const struct tree_exp *alloc) {
  int bytes = TIGER_FIELDS_OFFSET + TIGER_WORD * alloc->count;
  EMIT(m, "ALLOC(e...)", X86_ALLOCATE, operand_immediate(NULL, bytes))->collects = true;
  EMIT(m, "ALLOC: header", X86_MOV, module_layout(m->module, alloc->layout),
       operand_memory(ALLOCATION_POINTER, -bytes));
  for (int i = 0; i < alloc->count; i++)
    EMIT(m, "ALLOC: field", X86_MOV, munch_operand(m, alloc->operands[i], OR_IMMEDIATE),
         operand_memory(ALLOCATION_POINTER, TIGER_FIELDS_OFFSET + TIGER_WORD * i - bytes));
  EMIT(m, "ALLOC: address", X86_LEA, operand_memory(ALLOCATION_POINTER, -bytes), operand_temp(to));
}

/* TO is NO_TEMP if the value is dropped.  */
static void munch_assignment(struct muncher *m, int to, const struct tree_exp *e) {
  if (e->kind == TREE_CALL) {
    struct instr *call = munch_call(m, X86_CALL, e);
    call->is_call = true;
    call->collects = call_effects(e->callee)->collects;
    if (to != NO_TEMP)
      EMIT(m, "result", X86_MOV, operand_temp(RAX), operand_temp(to));
  } else if (to == NO_TEMP) {
    return;
  } else if (e->kind == TREE_ALLOC) {
    munch_alloc(m, to, e);
  } else if (munch_can_target(to, e)) {
    munch_into(m, to, e);
  } else {
    EMIT(m, "MOVE(TEMP, e)", X86_MOV, munch_operand(m, e, 0), operand_temp(to));
  }
}

static bool same_tree(const struct tree_exp *a, const struct tree_exp *b) {
  bool same = a->kind == b->kind && a->count == b->count &&
              (a->kind == TREE_FP || (a->kind == TREE_TEMP && a->temp == b->temp) ||
               (a->kind == TREE_CONST && a->constant == b->constant) ||
               (a->kind == TREE_BINOP && a->binop == b->binop) ||
               (a->kind == TREE_MEM && a->access == b->access));
  for (int i = 0; same && i < a->count; i++)
    same = same_tree(a->operands[i], b->operands[i]);
  return same;
}

static void munch_store(struct muncher *m, const struct tree_stm *move) {
  const struct tree_exp *place = move->operands[0], *e = move->operands[1];
  bool update = e->kind == TREE_BINOP && (e->binop == BINOP_PLUS || e->binop == BINOP_MINUS) &&
                same_tree(place, e->operands[0]);
  struct operand value = munch_operand(m, update ? e->operands[1] : e, OR_IMMEDIATE);
  struct operand address = munch_address(m, place);
  if (update) {
    EMIT(m, "MOVE(MEM, BINOP(the same MEM, e))", e->binop == BINOP_PLUS ? X86_ADD : X86_SUB, value,
         address);
    return;
  }
  EMIT(m, value.kind == OPERAND_TEMP ? "MOVE(MEM, e)" : "MOVE(MEM, CONST)", X86_MOV, value,
       address);
  if (move->barrier) {
    struct operand scratch = operand_temp(assem_new_temp(m->fn, VALUE_DERIVED, NULL));
    EMIT(m, "write barrier", X86_MOV, value, scratch);
    EMIT(m, "write barrier", X86_BARRIER, address, scratch);
  }
}

static void munch_check(struct muncher *m, const struct tree_stm *check) {
  struct operand value = munch_operand(m, check->operands[0], check->count == 2 ? OR_IMMEDIATE : 0);
  struct instr *instr;
  if (check->count == 1) {
    instr = EMIT(m, "CHECK(e)", X86_CHECK_NONZERO, value);
  } else {
    unsigned allowed = value.kind == OPERAND_TEMP ? OR_IMMEDIATE | OR_MEMORY : OR_MEMORY;
    instr = EMIT(m, "CHECK(e, e)", X86_CHECK_BELOW, munch_operand(m, check->operands[1], allowed),
                 value);
  }
  instr->variant = check->check;
}

static void munch_return(struct muncher *m, const struct tree_stm *stm) {
  if (stm->count > 0)
    EMIT(m, "RETURN(e)", X86_MOV, munch_operand(m, stm->operands[0], OR_IMMEDIATE | OR_MEMORY),
         operand_temp(RAX));
  EMIT(m, "RETURN", X86_RET, {0})->uses = stm->count > 0 ? REGISTER_BIT(RAX) : 0;
}

static void munch_stm(struct muncher *m, const struct tree_stm *stm) {
  const struct tree_exp *first = stm->operands[0], *second = stm->operands[1];
  m->at = stm->at;
  switch (stm->kind) {
  case TREE_MOVE:
    if (first->kind == TREE_TEMP)
      munch_assignment(m, first->temp, second);
    else
      munch_store(m, stm);
    return;
  case TREE_EXP: munch_assignment(m, NO_TEMP, first); return;
  case TREE_CHECK: munch_check(m, stm); return;
  case TREE_JUMP: EMIT(m, "JUMP", X86_JMP, {0}); return;
  case TREE_CJUMP: {
    enum relop relop = munch_compare(m, stm->relop, first, second);
    EMIT(m, "CJUMP", X86_JCC, {0})->variant = relop;
    return;
  }
  case TREE_SWITCH: EMIT(m, "SWITCH(e)", X86_SWITCH, munch_operand(m, first, 0)); return;
  case TREE_RETURN: munch_return(m, stm); return;
  case TREE_TAIL_CALL: munch_call(m, X86_TAIL_CALL, first); return;
  case TREE_UNREACHABLE: return;
  case TREE_SEQ:
  case TREE_LABEL: break;
  }
  internal_error("munch: statement kind %d is not in a basic block", (int)stm->kind);
}

/* The book's view shift.  Arguments on the stack are copied too, so no frame map needs them.  */
static void receive_parameters(struct muncher *m, const struct proc *proc) {
  m->at = proc->at;
  for (int i = 0; i < proc->parameters.count; i++)
    EMIT(m, "parameter", X86_MOV,
         i < ARGUMENT_REGISTER_COUNT
             ? operand_temp(x86_argument_registers[i])
             : operand_memory(FP, (int64_t)TIGER_WORD * (i - ARGUMENT_REGISTER_COUNT + 1)),
         operand_temp(proc->parameters.at[i]));
}

struct assem_fn *munch(struct arena *arena, struct module *module, const struct proc *proc) {
  struct assem_fn *fn = assem_fn_new(arena, module->machine, proc->symbol, proc->temps);
  fn->proc = proc;
  fn->at = proc->at;
  fn->may_collect = proc_may_collect(proc);
  fn->frame_bytes = proc->frame.bytes;
  const struct flowgraph *graph = blocks_flowgraph(arena, proc);
  assem_add_blocks(fn, graph);
  if (module->options.weigh_branches)
    assem_weigh_branches(fn, graph);
  if (proc->frame.pointers.count > 0 && fn->may_collect)
    VEC_PUSH(arena, fn->lasting_roots, proc->frame.pointers);

  struct muncher m = {.module = module, .fn = fn};
  for (int n = 0; n < proc->blocks.count; n++) {
    const struct block *block = proc->blocks.at[n];
    fn->blocks.at[n].label = block->label;
    if (block->cold || block->rare)
      fn->blocks.at[n].weight /= COLD_FACTOR;
    m.out = &fn->blocks.at[n].instrs;
    if (n == 0)
      receive_parameters(&m, proc);
    VEC_EACH(stm, block->stms)
      munch_stm(&m, stm);
  }
  keep_callee_saves(module, fn);
  return fn;
}
