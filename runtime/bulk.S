/* bulk.S - the loops that fill and copy arrays.  In assembly, because compiled code counts on them
   to change no general register but their arguments.  */
#include "abi.h"
#include "function.h"

/* From this many words the processor's string instructions repay their start.  */
#define LONG_RUN 256

	.text

/* The array in %rdi, first in %rsi, count in %rdx, value in %rcx.  */
FUNCTION(tiger_fill_elements)
	leaq	TIGER_ELEMENTS_OFFSET(%rdi,%rsi,8), %rdi
	cmpq	$LONG_RUN, %rdx
	jae	2f
	leaq	-32(%rdi,%rdx,8), %rsi
	movq	%rcx, %xmm0
	punpcklqdq %xmm0, %xmm0
1:	movups	%xmm0, (%rdi)
	movups	%xmm0, 16(%rdi)
	addq	$32, %rdi
	cmpq	%rsi, %rdi
	jb	1b
	movups	%xmm0, (%rsi)
	movups	%xmm0, 16(%rsi)
	ret
2:	movq	%rax, %rsi
	movq	%rcx, %rax
	movq	%rdx, %rcx
	rep stosq
	movq	%rsi, %rax
	ret
END(tiger_fill_elements)

/* The target in %rdi, first in %rsi, count in %rdx, the source in %rcx and its first in %r8.  */
FUNCTION(tiger_copy_elements)
	cmpq	%rdi, %rcx
	leaq	TIGER_ELEMENTS_OFFSET(%rdi,%rsi,8), %rdi
	leaq	TIGER_ELEMENTS_OFFSET(%rcx,%r8,8), %rsi
	movq	%rdx, %rcx
	jne	1f
	/* Within one array, a target ahead of the source must see each word as it is written.  */
	cmpq	%rsi, %rdi
	ja	3f
	jmp	2f
1:	cmpq	$LONG_RUN, %rcx
	jb	2f
	rep movsq
	ret
2:	movups	(%rsi), %xmm0
	movups	16(%rsi), %xmm1
	movups	%xmm0, (%rdi)
	movups	%xmm1, 16(%rdi)
	addq	$32, %rsi
	addq	$32, %rdi
	subq	$4, %rcx
	cmpq	$4, %rcx
	ja	2b
3:	movq	(%rsi), %rdx
	movq	%rdx, (%rdi)
	addq	$8, %rsi
	addq	$8, %rdi
	subq	$1, %rcx
	jne	3b
	ret
END(tiger_copy_elements)

	.section .note.GNU-stack, "", @progbits
