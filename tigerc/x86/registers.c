/* registers.c - x86-64's registers, and the machine as the allocator sees it.  */
#include "x86/registers.h"

#include "runtime/abi.h"
#include "x86/instructions.h"

const int x86_argument_registers[ARGUMENT_REGISTER_COUNT] = {RDI, RSI, RDX, RCX, R8, R9, R10, R11};

const char *const x86_register_names[WIDTH_8 + 1][FP + 1] = {
    {"%rax", "%rcx", "%rdx", "%rbx", "%rsp", "%rbp", "%rsi", "%rdi", "%r8", "%r9", "%r10", "%r11",
     "%r12", "%r13", "%r14", "%r15", "fp"},
    {"%eax", "%ecx", "%edx", "%ebx", "%esp", "%ebp", "%esi", "%edi", "%r8d", "%r9d", "%r10d",
     "%r11d", "%r12d", "%r13d", "%r14d", "%r15d"},
    {"%al", "%cl", "%dl", "%bl", "%spl", "%bpl", "%sil", "%dil", "%r8b", "%r9b", "%r10b", "%r11b",
     "%r12b", "%r13b", "%r14b", "%r15b"}};

static void add(struct assem_fn *fn, instr_vec *out, enum x86_op op, struct operand first,
                struct operand second) {
  struct instr instr = {&x86_opcodes[op], {first, second}, .tile = "let go of a dead pointer"};
  VEC_PUSH(fn->arena, *out, arena_copy(fn->arena, &instr, sizeof instr));
}

static void clear_slots(struct assem_fn *fn, instr_vec *out, struct root_run slots) {
  enum { MOST_STORES = 4 }; /* As long as the loop.  */
  if (slots.count <= MOST_STORES) {
    for (int i = 0; i < slots.count; i++)
      add(fn, out, X86_MOV, operand_immediate(NULL, 0),
          operand_memory(FP, slots.offset + TIGER_WORD * i));
    return;
  }
  struct operand slot = operand_memory(FP, slots.offset - TIGER_WORD);
  slot.index = assem_new_temp(fn, VALUE_INT, NULL);
  slot.scale = TIGER_WORD;
  fn->homes.at[slot.index].unspillable = true;
  add(fn, out, X86_MOV, operand_immediate(NULL, slots.count), operand_temp(slot.index));
  add(fn, out, X86_CLEAR, slot, operand_temp(slot.index));
}

static bool is_plain_sum(struct operand sum) {
  return sum.temp >= FIRST_TEMP && sum.symbol == NULL &&
         (sum.index == NO_TEMP || (sum.scale == 1 && sum.value == 0));
}

/* `addq' can take a slot as it is, where `leaq' needs a load, or a store too.  */
static void add_with_slots(struct assem_fn *fn, instr_vec *out, struct instr *instr) {
  struct operand sum = instr->operands[0];
  if (x86_op(instr) != X86_LEA || !is_plain_sum(sum))
    return;
  int to = instr->operands[1].temp;
  bool swap =
      sum.index == to || (sum.index != NO_TEMP && sum.temp != to && is_spilled(fn, sum.temp));
  int start = swap ? sum.index : sum.temp, added = swap ? sum.temp : sum.index;
  if (is_spilled(fn, to) ? start != to : added == NO_TEMP || !is_spilled(fn, added))
    return;
  if (start != to)
    VEC_PUSH(fn->arena, *out, assem_move(fn, start, to, instr->at, "start a sum"));
  instr->opcode = &x86_opcodes[X86_ADD];
  instr->operands[0] = added == NO_TEMP ? operand_immediate(NULL, sum.value) : operand_temp(added);
}

const struct machine *x86_machine(struct arena *arena, int count) {
  /* Every prefix that is allowed has both kinds of register.  */
  static const int kept_longest[X86_MOST_REGISTERS] = {RAX, RDX, RCX, RBX, RSI, RDI, RBP,
                                                       R8,  R12, R9,  R13, R10, R14, R11};
  /* A callee-save comes last: using one costs a store and a load.  */
  static const int preferred[X86_MOST_REGISTERS] = {RAX, RCX, RDX, RSI, RDI, R8,  R9,
                                                    R10, R11, RBX, RBP, R12, R13, R14};
  struct machine *machine = NEW(arena, struct machine);
  int *colors = NEW_ARRAY(arena, int, count);
  for (int i = 0; i < count; i++)
    machine->allocatable |= REGISTER_BIT(kept_longest[i]);
  for (int i = 0; i < X86_MOST_REGISTERS; i++)
    if (machine->allocatable & REGISTER_BIT(preferred[i]))
      colors[machine->register_count++] = preferred[i];
  machine->colors = colors;
  machine->register_names = x86_register_names[WIDTH_64];
  machine->move = &x86_opcodes[X86_MOV];
  machine->flags = x86_flags;
  machine->use_slots = add_with_slots;
  machine->clear = clear_slots;
  machine->print = x86_print_instr;
  return machine;
}
