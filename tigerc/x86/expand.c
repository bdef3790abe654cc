/* expand.c - checks, division, allocation and the write barrier: a fast path in line, and the rest
   after the function's body.  runtime/abi.h describes the other side.  */
#include "x86/writer.h"

#include "runtime/abi.h"

static void test_nonzero(struct writer *w, const struct operand *value, int failure) {
  put(w, register_in(w->fn, value) != NO_TEMP ? "\ttestq %o, %o" : "\tcmpq $0, %o", value, value);
  put(w, "\tje %L", failure);
}

/* One unsigned comparison tests both ends.  */
static void test_below(struct writer *w, const struct operand *limit, const struct operand *value,
                       int failure) {
  bool swap = value->kind == OPERAND_IMMEDIATE;
  put(w, "\tcmpq %o, %o", swap ? value : limit, swap ? limit : value);
  put(w, "\t%s %L", swap ? "jbe" : "jae", failure);
}

/* Leaves the offset of ADDRESS in the nursery there, and flags that say `below' if it is inside. */
static void test_young(struct writer *w, const struct operand *address) {
  put(w, "\tsubq tiger_nursery_start(%%rip), %o", address);
  put(w, "\tcmpq tiger_nursery_bytes(%%rip), %o", address);
}

void expand_inline(struct writer *w, const struct assem_block *block, const struct instr *instr) {
  const struct operand *first = &instr->operands[0], *second = &instr->operands[1];
  enum x86_op op = x86_op(instr);
  int slow = defer(w, block, instr);
  if (op == X86_CHECK_NONZERO) {
    test_nonzero(w, first, slow);
    return;
  }
  if (op == X86_CHECK_BELOW) {
    test_below(w, first, second, slow);
    return;
  }
  if (op == X86_DIVIDE) {
    put(w, "\tcmpq $-1, %o", first);
    put(w, "\tje %L", slow);
    put(w, "\tidivq %o", first);
  } else if (op == X86_ALLOCATE) {
    put(w, "\taddq %o, %%r15", first);
    put(w, "\tcmpq tiger_nursery_limit(%%rip), %%r15");
    put(w, "\tja %L", slow);
  } else if (op == X86_READ_CODE) {
    expand_read_code(w, slow);
  } else if (op == X86_PRINT_CODE) {
    expand_print_code(w, slow);
  } else if (op == X86_BARRIER) {
    test_young(w, second);
    put(w, "\tjb %L", slow);
  } else {
    internal_error("'%s' has no expansion", instr->opcode->name);
  }
  put(w, "%L:", slow + 1);
}

/* Puts VALUE in %rsi and LIMIT in %rdx, either of which they may be using.  */
static void pass_value_and_limit(struct writer *w, const struct operand *value,
                                 const struct operand *limit) {
  if (register_in(w->fn, value) == RDX) {
    put(w, "\tmovq %o, %%rsi", limit);
    put(w, "\txchgq %%rsi, %%rdx");
    return;
  }
  if (register_in(w->fn, limit) != RDX)
    put(w, "\tmovq %o, %%rdx", limit);
  if (register_in(w->fn, value) != RSI)
    put(w, "\tmovq %o, %%rsi", value);
}

static void report_failure(struct writer *w, const struct instr *check) {
  if (x86_op(check) == X86_CHECK_BELOW)
    pass_value_and_limit(w, &check->operands[1], &check->operands[0]);
  put(w, "\tmovabsq $%d<<32|%d, %%rdi", check->at.column, check->at.line);
  put(w, "\tcall tiger_fail_%s", checks[check->variant].failure);
  put_dead_end(w);
}

static void remember_slot(struct writer *w, const struct instr *barrier, int back) {
  const struct operand *scratch = &barrier->operands[1];
  put(w, "\tleaq %o, %o", &barrier->operands[0], scratch);
  test_young(w, scratch);
  put(w, "\tjb %L", back);
  put(w, "\taddq tiger_nursery_start(%%rip), %o", scratch);
  put(w, "\tpushq %o", scratch);
  w->frame_bytes += TIGER_WORD;
  put(w, "\tcall tiger_remember");
  w->frame_bytes -= TIGER_WORD;
}

void expand_out_of_line(struct writer *w, const struct deferred *deferred) {
  const struct instr *instr = deferred->instr;
  enum x86_op op = x86_op(instr);
  put(w, "%L:", deferred->label);
  if (op == X86_CHECK_NONZERO || op == X86_CHECK_BELOW) {
    report_failure(w, instr);
    return;
  }
  if (op == X86_DIVIDE) {
    put(w, "\tnegq %%rax");
    put(w, "\txorl %%edx, %%edx");
  } else if (op == X86_ALLOCATE) {
    put(w, "\tcall tiger_allocate_slow");
    put(w, "%L_return:", deferred->label);
  } else if (op == X86_READ_CODE || op == X86_PRINT_CODE) {
    put(w, "\tcall %s", instr->operands[0].symbol);
  } else {
    remember_slot(w, instr, deferred->label + 1);
  }
  put(w, "\tjmp %L", deferred->label + 1);
}
