/* builtins.S - the functions that a C compiler may call even in freestanding code.  */
#include "function.h"

	.text

FUNCTION(memcpy)
	movq	%rdi, %rax
	movq	%rdx, %rcx
	rep movsb
	ret
END(memcpy)

FUNCTION(memset)
	movq	%rdi, %r8
	movl	%esi, %eax
	movq	%rdx, %rcx
	rep stosb
	movq	%r8, %rax
	ret
END(memset)

	.section .note.GNU-stack, "", @progbits
