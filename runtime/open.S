/* open.S - filling and sealing strings.  In assembly, because compiled code counts on these to
   change no general register but their arguments.  */
#include "abi.h"
#include "function.h"
#include "open.h"

/* From this many bytes the processor's string instructions repay their start.  */
#define LONG_RUN 2048

	.section .rodata
	.globl	open_layouts
	.balign	OPEN_LAYOUT_BYTES
open_layouts:
	.set	.Lsize, 0
	.rept	OPEN_SIZES
	.long	0, (4 + (.Lsize & 3)) << (3 + (.Lsize >> 2)), 0, 0
	.set	.Lsize, .Lsize + 1
	.endr
.Llayouts_end:

	.text

/* The room becomes a string that nothing points to, since the collector walks the old generation
   from object to object.  The slack is enough for its header.  */
FUNCTION(tiger_seal)
	testq	%rdi, %rdi
	je	1f
	cmpq	$open_layouts, (%rdi)
	jb	1f
	cmpq	$.Llayouts_end, (%rdi)
	jb	2f
1:	ret
2:	pushq	%rax
	.cfi_adjust_cfa_offset 8
	pushq	%rcx
	.cfi_adjust_cfa_offset 8
	movq	(%rdi), %rax
	movl	4(%rax), %eax
	movq	$tiger_string_layout, (%rdi)
	movq	TIGER_LENGTH_OFFSET(%rdi), %rcx
	addq	$TIGER_ELEMENTS_OFFSET + TIGER_WORD - 1, %rcx
	andq	$-TIGER_WORD, %rcx
	subq	%rcx, %rax
	subq	$TIGER_ELEMENTS_OFFSET, %rax
	movq	$tiger_string_layout, (%rdi,%rcx)
	movq	%rax, TIGER_LENGTH_OFFSET(%rdi,%rcx)
	popq	%rcx
	.cfi_adjust_cfa_offset -8
	popq	%rax
	.cfi_adjust_cfa_offset -8
	ret
END(tiger_seal)

/* The target in %rdi, the place in %rsi, the source in %rdx, the count in %rcx.  */
FUNCTION(tiger_put_string)
	movups	TIGER_ELEMENTS_OFFSET(%rdx), %xmm0
	movups	%xmm0, TIGER_ELEMENTS_OFFSET(%rdi,%rsi)
	cmpq	$16, %rcx
	ja	1f
	ret
1:	leaq	TIGER_ELEMENTS_OFFSET(%rdi,%rsi), %rdi
	leaq	TIGER_ELEMENTS_OFFSET(%rdx), %rsi
	cmpq	$LONG_RUN, %rcx
	jae	3f
	movl	$16, %edx
2:	movups	(%rsi,%rdx), %xmm0
	movups	%xmm0, (%rdi,%rdx)
	addq	$16, %rdx
	cmpq	%rcx, %rdx
	jb	2b
	ret
3:	rep movsb
	ret
END(tiger_put_string)

/* The same, with the byte in %rdx.  */
FUNCTION(tiger_put_run)
	imull	$0x01010101, %edx, %edx
	movd	%edx, %xmm0
	pshufd	$0, %xmm0, %xmm0
1:	movups	%xmm0, TIGER_ELEMENTS_OFFSET(%rdi,%rsi)
	addq	$16, %rsi
	subq	$16, %rcx
	jg	1b
	ret
END(tiger_put_run)

	.section .note.GNU-stack, "", @progbits
