/* function.h - the beginning and end of a function in assembly.  */
#ifndef TIGER_FUNCTION_H
#define TIGER_FUNCTION_H

/* clang-format off */
#define FUNCTION(name) .globl name; .type name, @function; .p2align 4; name: .cfi_startproc
#define END(name) .cfi_endproc; .size name, . - name
/* clang-format on */

#endif
