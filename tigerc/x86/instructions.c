/* instructions.c - what each instruction reads and writes, and how dumps show it.  */
#include "x86/instructions.h"

#include <inttypes.h>

enum {
  IN = ROLE_USE,
  OUT = ROLE_DEF,
  ANY_IN = ROLE_USE | ROLE_MEMORY,
  ANY_OUT = ROLE_DEF | ROLE_MEMORY,
};

const struct opcode x86_opcodes[X86_OP_COUNT] = {
    [X86_MOV] = {"movq", {ANY_IN, ANY_OUT}, false},
    [X86_MOVABS] = {"movabsq", {IN, OUT}, false},
    [X86_MOVZB] = {"movzbq", {IN, OUT}, false},
    [X86_LEA] = {"leaq", {IN, OUT}, false},
    [X86_ADD] = {"addq", {ANY_IN, ANY_IN | OUT}, false},
    [X86_SUB] = {"subq", {ANY_IN, ANY_IN | OUT}, false},
    [X86_AND] = {"andq", {ANY_IN, ANY_IN | OUT}, false},
    [X86_NEG] = {"negq", {ANY_IN | OUT}, false},
    [X86_SAL] = {"salq", {IN, ANY_IN | OUT}, false},
    [X86_SHR] = {"shrq", {IN, ANY_IN | OUT}, false},
    [X86_SAR] = {"sarq", {IN, ANY_IN | OUT}, false},
    [X86_IMUL] = {"imulq", {ANY_IN, IN | OUT}, false},
    [X86_IMUL_IMMEDIATE] = {"imulq", {IN, ANY_IN, OUT}, false},
    [X86_IMUL_WIDE] = {"imulq", {ANY_IN}, false},
    [X86_CQTO] = {"cqto", {0}, false},
    [X86_IDIV] = {"idivq", {ANY_IN}, false},
    [X86_DIVIDE] = {"divide", {ANY_IN}, false},
    [X86_CMP] = {"cmpq", {ANY_IN, ANY_IN}, false},
    [X86_TEST] = {"testq", {IN, ANY_IN}, false},
    [X86_SET] = {"set", {OUT}, false},
    [X86_CMOV] = {"cmov", {ANY_IN, IN | OUT}, false},
    [X86_JCC] = {"j", {0}, true},
    [X86_JMP] = {"jmp", {0}, true},
    [X86_SWITCH] = {"switch", {IN}, true},
    [X86_CALL] = {"call", {IN}, false},
    [X86_TAIL_CALL] = {"jmp", {IN}, true},
    [X86_RET] = {"ret", {0}, true},
    [X86_CHECK_NONZERO] = {"check_nonzero", {ANY_IN}, false},
    [X86_CHECK_BELOW] = {"check_below", {ANY_IN, ANY_IN}, false},
    [X86_ALLOCATE] = {"allocate", {IN}, false},
    [X86_BARRIER] = {"barrier", {IN, IN | OUT}, false},
};

const char *x86_condition(enum relop relop) {
  static const char *const suffixes[] = {"e", "ne", "l", "ge", "g", "le", "b", "ae", "a", "be"};
  return suffixes[relop];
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
  if (op == X86_SET || op == X86_CMOV || op == X86_JCC)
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
    fprintf(out, "%sL%d", separator, fn->blocks.at[block->successors.at[i]].label);
}
