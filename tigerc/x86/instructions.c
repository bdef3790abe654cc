/* instructions.c - what each instruction reads and writes, and how dumps show it.  */
#include "x86/instructions.h"

#include "ir/print.h"

#include <inttypes.h>

enum kind { PLAIN, ENDS, EXPANDS };

enum {
  NONE = 0,
  IN = ROLE_USE,
  OUT = ROLE_DEF,
  ANY_IN = ROLE_USE | ROLE_MEMORY,
  ANY_OUT = ROLE_DEF | ROLE_MEMORY,
};

const struct opcode x86_opcodes[X86_OP_COUNT] = {
#define INSTRUCTION(id, name, kind, flags, ...) {name, {__VA_ARGS__}, kind == ENDS},
#include "x86/instructions.def"
#undef INSTRUCTION
};

static const struct {
  enum kind kind;
  enum flags_effect flags;
} facts[X86_OP_COUNT] = {
#define INSTRUCTION(id, name, kind, flags, ...) {kind, FLAGS_##flags},
#include "x86/instructions.def"
#undef INSTRUCTION
};

/* Those that work in RAX and RDX.  */
enum { IN_RAX = 1 << RAX, IN_RDX = 1 << RDX, IN_BOTH = IN_RAX | IN_RDX };

const struct hidden_operands x86_hidden_operands[X86_OP_COUNT] = {
    [X86_IMUL_WIDE] = {IN_RAX, IN_BOTH}, [X86_CQTO] = {IN_RAX, IN_RDX},
    [X86_IDIV] = {IN_BOTH, IN_BOTH},     [X86_DIV] = {IN_BOTH, IN_BOTH},
    [X86_DIVIDE] = {IN_BOTH, IN_BOTH},
};

bool x86_expands(const struct instr *instr) {
  return facts[x86_op(instr)].kind == EXPANDS;
}

enum flags_effect x86_flags(const struct instr *instr) {
  const struct operand *from = &instr->operands[0], *to = &instr->operands[1];
  bool may_be_xor = x86_op(instr) == X86_MOV && from->kind == OPERAND_IMMEDIATE &&
                    from->symbol == NULL && from->value == 0 && to->kind == OPERAND_TEMP;
  return may_be_xor ? FLAGS_SPOILT : facts[x86_op(instr)].flags;
}

const char *x86_condition(enum relop relop) {
  switch (relop) {
  case RELOP_EQ: return "e";
  case RELOP_NE: return "ne";
  case RELOP_LT: return "l";
  case RELOP_GE: return "ge";
  case RELOP_GT: return "g";
  case RELOP_LE: return "le";
  case RELOP_ULT: return "b";
  case RELOP_UGE: return "ae";
  case RELOP_UGT: return "a";
  case RELOP_ULE: return "be";
  }
  internal_error("x86_condition: unknown relation %d", (int)relop);
}

static void print_operand(FILE *out, const struct assem_fn *fn, const struct operand *operand) {
  if (operand->kind == OPERAND_TEMP) {
    assem_print_temp(out, fn, operand->temp);
    return;
  }
  fputs(operand->kind == OPERAND_IMMEDIATE ? "$" : "", out);
  if (operand->symbol != NULL)
    fputs(operand->symbol, out);
  if (operand->value != 0 || (operand->symbol == NULL && operand->kind == OPERAND_IMMEDIATE))
    fprintf(out, operand->symbol != NULL ? "%+" PRId64 : "%" PRId64, operand->value);
  if (operand->temp == NO_TEMP && operand->index == NO_TEMP)
    return;
  fputc('(', out);
  if (operand->temp != NO_TEMP)
    assem_print_temp(out, fn, operand->temp);
  if (operand->index != NO_TEMP) {
    fputc(',', out);
    assem_print_temp(out, fn, operand->index);
    fprintf(out, ",%d", operand->scale);
  }
  fputc(')', out);
}

void x86_print_instr(FILE *out, const struct assem_fn *fn, const struct assem_block *block,
                     const struct instr *instr) {
  enum x86_op op = x86_op(instr);
  fputs(instr->opcode->name, out);
  if (x86_flags(instr) == FLAGS_TESTED)
    fputs(x86_condition(instr->variant), out);
  if (op == X86_CALL || op == X86_TAIL_CALL) {
    fprintf(out, " %s", instr->operands[0].symbol);
    return;
  }
  const char *separator = " ";
  for (int i = 0; i < MOST_OPERANDS && instr->operands[i].kind != OPERAND_NONE; i++) {
    fputs(separator, out);
    print_operand(out, fn, &instr->operands[i]);
    separator = ", ";
  }
  int targets = op == X86_JCC ? 1 : instr->opcode->ends_block ? block->successors.count : 0;
  for (int i = 0; i < targets; i++)
    fprintf(out, "%s%s", separator,
            LABEL_NAME(fn->proc, fn->blocks.at[block->successors.at[i]].label));
}
