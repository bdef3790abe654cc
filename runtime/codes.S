/* codes.S - reading and printing one byte, given as its code.  In assembly, because compiled code
   counts on these to change no general register but that of the result.  */
#include "abi.h"
#include "function.h"

/* Those that C may change, but for %rax.  */
.macro keep_registers
	.irp	name, rcx, rdx, rsi, rdi, r8, r9, r10, r11
	pushq	%\name
	.cfi_adjust_cfa_offset 8
	.endr
.endm

.macro restore_registers
	.irp	name, r11, r10, r9, r8, rdi, rsi, rdx, rcx
	popq	%\name
	.cfi_adjust_cfa_offset -8
	.endr
.endm

	.text

FUNCTION(tiger_read_code)
	movq	tiger_input + TIGER_BUFFER_NEXT(%rip), %rax
	cmpq	tiger_input + TIGER_BUFFER_LIMIT(%rip), %rax
	jae	1f
	addq	$1, %rax
	movq	%rax, tiger_input + TIGER_BUFFER_NEXT(%rip)
	movzbl	tiger_input + TIGER_BUFFER_BYTES - 1(%rax), %eax
	ret
1:	keep_registers
	call	tiger_getchar
	movq	%rax, %rdi
	call	tiger_ord
	restore_registers
	ret
END(tiger_read_code)

FUNCTION(tiger_print_code)
	testq	%rdi, %rdi
	js	2f
	pushq	%rax
	.cfi_adjust_cfa_offset 8
	movq	tiger_output + TIGER_BUFFER_NEXT(%rip), %rax
	cmpq	tiger_output + TIGER_BUFFER_LIMIT(%rip), %rax
	jae	3f
	movb	%dil, tiger_output + TIGER_BUFFER_BYTES(%rax)
	addq	$1, %rax
	movq	%rax, tiger_output + TIGER_BUFFER_NEXT(%rip)
	.cfi_remember_state
1:	popq	%rax
	.cfi_adjust_cfa_offset -8
2:	ret
	.cfi_restore_state
3:	keep_registers
	imulq	$TIGER_ELEMENTS_OFFSET + TIGER_WORD, %rdi
	addq	$tiger_short_strings + TIGER_ELEMENTS_OFFSET + TIGER_WORD, %rdi
	call	tiger_print
	restore_registers
	jmp	1b
END(tiger_print_code)

	.section .note.GNU-stack, "", @progbits
