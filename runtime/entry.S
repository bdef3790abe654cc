/* entry.S - the crossings between compiled code and the runtime's C.
   The C knows nothing of %r15: the stubs keep it in nursery_next while C runs.  */
#include "abi.h"
#include "function.h"
#include "open.h"

/* Applies OPERATION to each register that compiled code allocates, with its number.  */
.macro each_register operation
	\operation %rax, 0
	\operation %rcx, 1
	\operation %rdx, 2
	\operation %rbx, 3
	\operation %rbp, 5
	\operation %rsi, 6
	\operation %rdi, 7
	.irp n, 8, 9, 10, 11, 12, 13, 14
	\operation %r\n, \n
	.endr
.endm

.macro save register, number
	movq	\register, roots_registers + TIGER_WORD * \number(%rip)
.endm

.macro restore register, number
	movq	roots_registers + TIGER_WORD * \number(%rip), \register
.endm

#define ALLOCATING(name, function) FUNCTION(name); call_collecting function; ret; END(name)

	.text

FUNCTION(_start)
	.cfi_undefined %rip
	movq	%rsp, %rdi
.Lstart:
	call	start_up
	/* perf reads no stack to its very end, and would miss the last return address.  */
	leaq	-2 * TIGER_WORD(%rax), %rsp
	movq	%rsp, roots_stack_base(%rip)
	movq	nursery_next(%rip), %r15
	call	*tiger_program(%rip)
	movq	%rax, %rdi
	call	tiger_exit
	ud2
END(_start)

/* For a program that the C library has started.  */
FUNCTION(start_program)
	jmp	.Lstart
END(start_program)

/* The statistics count what lies below %r15.  */
FUNCTION(tiger_exit)
	movq	%r15, nursery_next(%rip)
	jmp	finish
END(tiger_exit)

ALLOCATING(tiger_itoa, string_of_int)
ALLOCATING(tiger_substring, string_slice)
ALLOCATING(tiger_reserve, string_reserve)
ALLOCATING(tiger_blank, string_blank)
ALLOCATING(tiger_repeat, string_repeat)
ALLOCATING(tiger_new_int_array, array_of_ints)
ALLOCATING(tiger_new_pointer_array, array_of_pointers)

/* Most concats are of a few bytes, for which the crossing would cost more than the work.  This
   starts on the strings in %rdi and %rsi, if neither is empty, they have at most MOST bytes, and
   the nursery has room; otherwise it goes to the next label 9.  It leaves the first's length in
   %rcx, and in %rax a string of BYTES that lacks only its text.  */
.macro start_short_join most, bytes, layout
	movq	TIGER_LENGTH_OFFSET(%rdi), %rcx
	movq	TIGER_LENGTH_OFFSET(%rsi), %rdx
	testq	%rcx, %rcx
	je	9f
	addq	%rcx, %rdx
	cmpq	%rcx, %rdx
	je	9f
	cmpq	$\most, %rdx
	ja	9f
	leaq	\bytes(%r15), %r8
	cmpq	tiger_nursery_limit(%rip), %r8
	ja	9f
	movq	%r15, %rax
	movq	%r8, %r15
	movq	$\layout, (%rax)
	movq	%rdx, TIGER_LENGTH_OFFSET(%rax)
.endm

/* The word is stored whole, so that the next concat can read it at once.  */
FUNCTION(tiger_concat)
	start_short_join TIGER_WORD, (TIGER_ELEMENTS_OFFSET + TIGER_WORD), tiger_string_layout
	shll	$3, %ecx
	movq	TIGER_ELEMENTS_OFFSET(%rdi), %rdi
	movq	TIGER_ELEMENTS_OFFSET(%rsi), %rsi
	rorq	%cl, %rdi
	shldq	%cl, %rdi, %rsi
	movq	%rsi, TIGER_ELEMENTS_OFFSET(%rax)
	ret
9:	call_collecting string_concat
	ret
END(tiger_concat)

FUNCTION(tiger_append)
	cmpq	$tiger_string_layout, (%rdi)
	jne	8f
	start_short_join 16, OPEN_FIRST_BYTES, OPEN_FIRST_LAYOUT
	movups	TIGER_ELEMENTS_OFFSET(%rdi), %xmm0
	movups	TIGER_ELEMENTS_OFFSET(%rsi), %xmm1
	movups	%xmm0, TIGER_ELEMENTS_OFFSET(%rax)
	movups	%xmm1, TIGER_ELEMENTS_OFFSET(%rax,%rcx)
	ret
9:	movq	%rsi, %rax
	testq	%rcx, %rcx
	jne	8f
	cmpq	$tiger_string_layout, (%rsi)
	jne	8f
	ret
8:	call_collecting string_append
	ret
END(tiger_append)

FUNCTION(tiger_allocate_slow)
	each_register save
	call_collecting heap_allocate_record
	each_register restore
	ret
END(tiger_allocate_slow)

FUNCTION(tiger_remember)
	pushq	%rax
	.cfi_adjust_cfa_offset 8
	pushq	%rcx
	.cfi_adjust_cfa_offset 8
	movq	24(%rsp), %rcx
	movq	remembered_next(%rip), %rax
	cmpq	remembered_end(%rip), %rax
	je	2f
	movq	%rcx, (%rax)
	addq	$TIGER_WORD, %rax
	movq	%rax, remembered_next(%rip)
	.cfi_remember_state
1:	popq	%rcx
	.cfi_adjust_cfa_offset -8
	popq	%rax
	.cfi_adjust_cfa_offset -8
	ret	$TIGER_WORD
	.cfi_restore_state
2:	each_register save
	movq	%rcx, %rdi
	call	remembered_add_when_full
	each_register restore
	jmp	1b
END(tiger_remember)

	.section .note.GNU-stack, "", @progbits
