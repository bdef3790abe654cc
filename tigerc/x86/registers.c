/* registers.c - x86-64's registers, and the machine as the allocator sees it.  */
#include "x86/registers.h"

#include "x86/instructions.h"

const int x86_argument_registers[ARGUMENT_REGISTER_COUNT] = {RDI, RSI, RDX, RCX, R8, R9, R10, R11};

const char *const x86_register_names[WIDTH_8 + 1][FP + 1] = {
    {"%rax", "%rcx", "%rdx", "%rbx", "%rsp", "%rbp", "%rsi", "%rdi", "%r8", "%r9", "%r10", "%r11",
     "%r12", "%r13", "%r14", "%r15", "fp"},
    {"%eax", "%ecx", "%edx", "%ebx", "%esp", "%ebp", "%esi", "%edi", "%r8d", "%r9d", "%r10d",
     "%r11d", "%r12d", "%r13d", "%r14d", "%r15d"},
    {"%al", "%cl", "%dl", "%bl", "%spl", "%bpl", "%sil", "%dil", "%r8b", "%r9b", "%r10b", "%r11b",
     "%r12b", "%r13b", "%r14b", "%r15b"}};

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
  machine->print = x86_print_instr;
  return machine;
}
