/* codes.S - reading and printing one byte, given as its code.  In assembly, because compiled code
   counts on these to change no general register but their argument or their result.  */
#include "abi.h"
#include "function.h"
#include "stream.h"

/* Runs the next instructions, which call C, with the registers kept that C may change.  */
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
	movq	stream_input + STREAM_NEXT(%rip), %rax
	cmpq	stream_input + STREAM_LIMIT(%rip), %rax
	jae	1f
	addq	$1, %rax
	movq	%rax, stream_input + STREAM_NEXT(%rip)
	movzbl	stream_input + STREAM_BYTES - 1(%rax), %eax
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
	movq	stream_output + STREAM_NEXT(%rip), %rax
	cmpq	stream_output + STREAM_LIMIT(%rip), %rax
	jae	3f
	movb	%dil, stream_output + STREAM_BYTES(%rax)
	addq	$1, %rax
	movq	%rax, stream_output + STREAM_NEXT(%rip)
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
