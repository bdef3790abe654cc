/* vector_registers.c - a kernel's registers, by linear scan.  Nothing is spilled.  */
#include "x86/vector_code.h"

#include "x86/registers.h"

/* %rax and %rcx are for counting.  */
int stream_register(int stream) {
  static const int registers[KERNEL_MOST_STREAMS] = {RDX, RSI, RDI, R8,  R9,  R10,
                                                     R11, RBX, RBP, R12, R13, R14};
  return registers[stream];
}

static void find_last_uses(struct vector_code *code, vector_instr_vec instrs) {
  for (int i = 0; i < instrs.count; i++)
    for (int j = 0; j < COUNT_OF(instrs.at[i].sources); j++)
      code->temps.at[instrs.at[i].sources[j]].last_use = &instrs.at[i];
}

/* A result takes the register of a source if it can: on some processors, a product waits for the
   old value of its destination.  */
static bool scan(struct vector_code *code, vector_instr_vec instrs, uint32_t available) {
  find_last_uses(code, instrs);
  for (int i = 0; i < instrs.count; i++) {
    const struct vector_instr *instr = &instrs.at[i];
    uint32_t freed = 0;
    for (int j = 0; j < COUNT_OF(instr->sources); j++) {
      const struct vector_temp *source = &code->temps.at[instr->sources[j]];
      if (!source->lasting && source->last_use == instr)
        freed |= UINT32_C(1) << source->reg;
    }
    available |= freed;
    struct vector_temp *result = &code->temps.at[instr->result];
    if (result->lasting)
      continue;
    if (available == 0)
      return false;
    result->reg = __builtin_ctz(freed != 0 ? freed : available);
    available &= ~(UINT32_C(1) << result->reg);
  }
  return true;
}

bool vector_allocate(struct vector_code *code) {
  int left = code->registers;
  for (int temp = 1; temp < code->temps.count; temp++)
    if (code->temps.at[temp].lasting)
      code->temps.at[temp].reg = --left;
  if (left <= 0)
    return false;
  uint32_t available = (uint32_t)((UINT64_C(1) << left) - 1);
  return scan(code, code->setup, available) && scan(code, code->body, available) &&
         scan(code, code->retreat, available) && scan(code, code->finish, available);
}
