/* instructions.h - the x86-64 instructions that munch selects, as instructions.def lists them.  */
#ifndef TIGERC_X86_INSTRUCTIONS_H
#define TIGERC_X86_INSTRUCTIONS_H

#include "ir/tree.h"
#include "x86/registers.h"

enum x86_op {
#define INSTRUCTION(id, ...) X86_##id,
#include "x86/instructions.def"
#undef INSTRUCTION
  X86_OP_COUNT
};

extern const struct opcode x86_opcodes[X86_OP_COUNT];

/* The registers that an instruction always reads and writes without naming them.  */
extern const struct hidden_operands { register_set uses, defs; } x86_hidden_operands[X86_OP_COUNT];

static inline enum x86_op x86_op(const struct instr *instr) {
  return (enum x86_op)(instr->opcode - x86_opcodes);
}

/* Whether INSTR is several real instructions, with a path out of line.  */
bool x86_expands(const struct instr *instr);

/* What INSTR does to the flags, in any form in which emit.c may write it.  */
enum flags_effect x86_flags(const struct instr *instr);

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
