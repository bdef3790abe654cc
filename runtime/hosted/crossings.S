/* crossings.S - from the C library's start to the program, and back from a primitive.  */
#include "abi.h"
#include "function.h"

	.text

/* The kernel left argc just below argv.  */
FUNCTION(main)
	pushq	%rsi
	.cfi_adjust_cfa_offset 8
	call	host_start
	popq	%rax
	.cfi_adjust_cfa_offset -8
	leaq	-TIGER_WORD(%rax), %rdi
	jmp	start_program
END(main)

FUNCTION(tiger_leave_c)
	movb	$0, host(%rip)
	ret
END(tiger_leave_c)

FUNCTION(tiger_leave_c_with_text)
	movb	$0, host(%rip)
	movq	%rax, %rdi
	movq	%rdx, %rsi
	call_collecting string_of_text
	ret
END(tiger_leave_c_with_text)

	.section .note.GNU-stack, "", @progbits
