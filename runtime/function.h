/* function.h - the beginning and end of a function in assembly, and a way from it into C.  */
#ifndef TIGER_FUNCTION_H
#define TIGER_FUNCTION_H

/* clang-format off */
#define FUNCTION(name) .globl name; .type name, @function; .p2align 4; name: .cfi_startproc
#define END(name) .cfi_endproc; .size name, . - name

/* Calls FUNCTION, which may collect.  %rsp points at a return address into compiled code.  */
.macro call_collecting function
	movq	%r15, nursery_next(%rip)
	movq	%rsp, roots_stack_pointer(%rip)
	call	\function
	movq	nursery_next(%rip), %r15
.endm
/* clang-format on */

#endif
