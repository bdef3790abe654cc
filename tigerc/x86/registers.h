/* registers.h - x86-64's registers and their roles (Appel, chapters 6 and 12).  */
#ifndef TIGERC_X86_REGISTERS_H
#define TIGERC_X86_REGISTERS_H

#include "back/assem.h"

/* Numbered as the processor and the frame maps number them.  FP is no real register: it stands for
   the frame's address until the frame's size is known, and then becomes an offset from RSP.  */
enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15, FP };

enum {
  ALLOCATION_POINTER = R15,
  CALLER_SAVES = 1 << RAX | 1 << RCX | 1 << RDX | 1 << RSI | 1 << RDI | 1 << R8 | 1 << R9 |
                 1 << R10 | 1 << R11,
  CALLEE_SAVES = 1 << RBX | 1 << RBP | 1 << R12 | 1 << R13 | 1 << R14,
};

/* Division takes two fixed registers and one more, and a callee-save is there to be watched.  */
enum { X86_FEWEST_REGISTERS = 4, X86_MOST_REGISTERS = 14 };

/* System V's six, which is all that the runtime takes, and two more.  */
enum { ARGUMENT_REGISTER_COUNT = 8 };
extern const int x86_argument_registers[ARGUMENT_REGISTER_COUNT];

enum width { WIDTH_64, WIDTH_32, WIDTH_8 };
extern const char *const x86_register_names[WIDTH_8 + 1][FP + 1];

/* The machine with only COUNT registers to allocate.  */
const struct machine *x86_machine(struct arena *arena, int count);

#endif
