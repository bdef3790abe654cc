/* instructions.h - the x86-64 instructions that munch selects.  Operands are in AT&T order.

   Those marked "expands" are several real instructions, with a path out of line; to the allocator
   each is one step that changes no register but its own.  */
#ifndef TIGERC_X86_INSTRUCTIONS_H
#define TIGERC_X86_INSTRUCTIONS_H

#include "ir/tree.h"
#include "x86/registers.h"

enum x86_op {
  X86_MOV,
  X86_MOVABS,
  X86_MOVZB,
  X86_LEA,
  X86_ADD,
  X86_SUB,
  X86_AND,
  X86_NEG,
  X86_SAL,
  X86_SHR,
  X86_SAR,
  X86_IMUL,
  X86_IMUL_IMMEDIATE,
  X86_IMUL_WIDE,
  X86_CQTO,
  X86_IDIV,
  X86_DIVIDE, /* Expands: idivq, but for a divisor of -1, with which it could trap.  */
  X86_CMP,
  X86_TEST,
  X86_SET, /* The VARIANT of this and the next two is a relop.  */
  X86_CMOV,
  X86_JCC,
  X86_JMP,
  X86_SWITCH, /* Expands: a jump through a table.  */
  X86_CALL,
  X86_TAIL_CALL,
  X86_RET,
  X86_CHECK_NONZERO, /* Expands; the VARIANT of this and the next is a check.  */
  X86_CHECK_BELOW,   /* Expands.  Limit, value.  */
  X86_ALLOCATE,      /* Expands: leaves that many bytes just below the allocation pointer.  */
  X86_BARRIER,       /* Expands.  The slot; a copy of the value stored there, which it destroys.  */
  X86_OP_COUNT
};

extern const struct opcode x86_opcodes[X86_OP_COUNT];

static inline enum x86_op x86_op(const struct instr *instr) {
  return (enum x86_op)(instr->opcode - x86_opcodes);
}

/* The suffix of `j', `set' or `cmov'.  */
const char *x86_condition(enum relop relop);

static inline bool fits_immediate(int64_t value) {
  return value == (int32_t)value;
}

static inline struct operand operand_immediate(const char *symbol, int64_t value) {
  return (struct operand){OPERAND_IMMEDIATE, NO_TEMP, NO_TEMP, 0, value, symbol};
}

static inline struct operand operand_memory(int base, int64_t offset) {
  return (struct operand){OPERAND_MEMORY, base, NO_TEMP, 1, offset, NULL};
}

/* For dumps, before allocation.  */
void x86_print_instr(FILE *out, const struct assem_fn *fn, const struct assem_block *block,
                     const struct instr *instr);

#endif
