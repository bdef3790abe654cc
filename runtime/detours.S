/* detours.S - the two ways onto another stack, each described so that a walk can come back.  */
#include "function.h"

	.text

FUNCTION(call_on_stack)
	pushq	%rbp
	.cfi_adjust_cfa_offset 8
	.cfi_rel_offset %rbp, 0
	movq	%rsp, %rbp
	.cfi_def_cfa_register %rbp
	movq	%rsi, %rsp
	movq	%rdi, %rax
	movq	%rbp, %rdi
	call	*%rax
	leave
	.cfi_def_cfa %rsp, 8
	ret
END(call_on_stack)

/* %rsp points to the kernel's struct ucontext.  An unwinder looks one byte before a return address,
   hence the nop.  No handler returns.  */
FUNCTION(signal_frame)
	.cfi_signal_frame
	.cfi_def_cfa_offset 0
	.set	.Loffset, 40
	.irp	name, r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip
	.cfi_offset %\name, .Loffset
	.set	.Loffset, .Loffset + 8
	.endr
	nop
	.globl	signal_return
signal_return:
	ud2
END(signal_frame)

	.section .note.GNU-stack, "", @progbits
