/* convention.c - the calling convention (Appel, chapters 6 and 9), and the making of a record.
   saves.c has the callee-save registers.  */
#include "x86/convention.h"

#include "runtime/abi.h"

static struct operand operand_of(struct selector *s, const struct node *parent, int i, int goal) {
  return select_operand(s, (struct leaf){&parent->kids[i], goal});
}

static struct operand position_operand(struct selector *s, struct position at) {
  struct operand temp = operand_temp(assem_new_temp(s->fn, VALUE_INT, NULL));
  const char *position = arena_printf(s->fn->arena, "%d<<32|%d", at.column, at.line);
  EMIT(s, "column and line, for a failure", X86_MOVABS, operand_immediate(position, 0), temp);
  return temp;
}

/* The registers are filled last, so that computing one argument cannot disturb another.  */
static register_set pass_arguments(struct selector *s, const struct node *call, int goal) {
  const struct library_routine *library_routine = call->exp->callee->routine;
  int first = call->exp->callee->is_indirect ? 1 : 0;
  struct operand values[ARGUMENT_REGISTER_COUNT];
  for (int i = first + ARGUMENT_REGISTER_COUNT; i < call->count; i++) {
    int offset = TIGER_WORD * (i - first - ARGUMENT_REGISTER_COUNT);
    EMIT(s, "argument on the stack", X86_MOV, operand_of(s, call, i, goal),
         operand_memory(RSP, offset));
    if (s->fn->argument_bytes <= offset)
      s->fn->argument_bytes = offset + TIGER_WORD;
  }
  int count = 0;
  for (; first + count < call->count && count < ARGUMENT_REGISTER_COUNT; count++)
    values[count] = operand_of(s, call, first + count, goal);
  struct operand address = first > 0 ? operand_of(s, call, 0, goal) : (struct operand){0};
  if (library_routine != NULL && (library_routine->flags & LIBRARY_MAY_FAIL))
    values[count++] = position_operand(s, call->exp->at);
  register_set used = 0;
  for (int i = 0; i < count; i++) {
    EMIT(s, "argument", X86_MOV, values[i], operand_temp(x86_argument_registers[i]));
    used |= REGISTER_BIT(x86_argument_registers[i]);
  }
  if (first == 0)
    return used;
  EMIT(s, "address to call", X86_MOV, address, operand_temp(RAX));
  return used | REGISTER_BIT(RAX);
}

static register_set destroyed_by(const struct selector *s, const struct callee *callee,
                                 register_set arguments) {
  if (callee->kernel != NULL)
    return arguments;
  if (callee->routine != NULL && (callee->routine->flags & LIBRARY_FRUGAL) != 0)
    return arguments | (callee->routine->result != LIBRARY_VOID ? REGISTER_BIT(RAX) : 0);
  return CALLER_SAVES & ~s->module->preserved[callee->id];
}

static struct instr *transfer(struct selector *s, enum x86_op op, const struct node *call,
                              int goal) {
  const struct callee *callee = call->exp->callee;
  struct position outer = s->at;
  s->at = call->exp->at; /* For backtraces.  */
  register_set arguments = pass_arguments(s, call, goal);
  struct instr *instr = EMIT(s, NULL, op, operand_immediate(module_callee(s->module, callee), 0));
  instr->uses = arguments;
  instr->defs = destroyed_by(s, callee, arguments);
  s->at = outer;
  return instr;
}

void emit_call(struct selector *s, const struct node *call, int goal, int dst) {
  (void)dst;
  bool reads = callee_is(call->exp->callee, LIBRARY_READ_CODE);
  if (s->is_hot && (reads || callee_is(call->exp->callee, LIBRARY_PRINT_CODE))) {
    transfer(s, reads ? X86_READ_CODE : X86_PRINT_CODE, call, goal)->defs = REGISTER_BIT(RAX);
    return;
  }
  struct instr *instr = transfer(s, X86_CALL, call, goal);
  instr->is_call = true;
  instr->collects = call_effects(call->exp->callee)->collects;
}

void emit_tail_call(struct selector *s, const struct node *call, int goal, int dst) {
  (void)dst;
  transfer(s, X86_TAIL_CALL, call, goal);
}

void emit_return(struct selector *s, const struct node *stm, int goal, int dst) {
  (void)goal, (void)dst;
  EMIT(s, NULL, X86_RET, {0})->uses = stm->count > 0 ? REGISTER_BIT(RAX) : 0;
}

/* Arguments on the stack are copied too, so no frame map needs them.  */
void receive_parameters(struct selector *s, const struct proc *proc) {
  s->at = proc->at;
  for (int i = 0; i < proc->parameters.count; i++)
    EMIT(s, "parameter", X86_MOV,
         i < ARGUMENT_REGISTER_COUNT
             ? operand_temp(x86_argument_registers[i])
             : operand_memory(FP, (int64_t)TIGER_WORD * (i - ARGUMENT_REGISTER_COUNT + 1)),
         operand_temp(proc->parameters.at[i]));
}

/* The fields are computed after the allocation, which they cannot notice, so that few are live.  */
void emit_allocation(struct selector *s, const struct node *alloc, int goal, int dst) {
  int bytes = TIGER_FIELDS_OFFSET + TIGER_WORD * alloc->count;
  EMIT(s, NULL, X86_ALLOCATE, operand_immediate(NULL, bytes))->collects = true;
  EMIT(s, "ALLOC: header", X86_MOV, module_layout(s->module, alloc->exp->layout),
       operand_memory(ALLOCATION_POINTER, -bytes));
  for (int i = 0; i < alloc->count; i++)
    EMIT(s, "ALLOC: field", X86_MOV, operand_of(s, alloc, i, goal),
         operand_memory(ALLOCATION_POINTER, TIGER_FIELDS_OFFSET + TIGER_WORD * i - bytes));
  EMIT(s, "ALLOC: address", X86_LEA, operand_memory(ALLOCATION_POINTER, -bytes), operand_temp(dst));
}
