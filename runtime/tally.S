/* tally.S - what a program built with -fprofile-generate calls.  */
#include "abi.h"
#include "function.h"

#define STACK_BYTES (16 << 10)

	.weak	tiger_counts
	.lcomm	stack, STACK_BYTES

	.text

FUNCTION(tiger_tally)
	addq	$1, tiger_counts(, %rdi, TIGER_WORD)
	ret
END(tiger_tally)

FUNCTION(profile_switch_stack)
	.cfi_undefined %rip
	movq	%rsp, %rax
	leaq	stack + STACK_BYTES(%rip), %rsp
	pushq	%rax
	call	profile_add_to_file
	popq	%rsp
	ret
END(profile_switch_stack)

	.section .note.GNU-stack, "", @progbits
