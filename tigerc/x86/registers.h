/* registers.h - x86-64's registers and their roles (Appel, chapters 6 and 12).  */
#ifndef TIGERC_X86_REGISTERS_H
#define TIGERC_X86_REGISTERS_H

enum { X86_FEWEST_REGISTERS = 4, X86_MOST_REGISTERS = 14 };

#endif
