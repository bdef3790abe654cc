/* entry.S - the crossings between compiled code and the runtime's C.
   The C knows nothing of %r15: the stubs keep it in nursery_next while C runs.  */
#include "abi.h"
#include "function.h"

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

/* Calls FUNCTION, which may collect.  %rsp points at a return address into compiled code.  */
.macro call_collecting function
	movq	%r15, nursery_next(%rip)
	movq	%rsp, roots_stack_pointer(%rip)
	call	\function
	movq	nursery_next(%rip), %r15
.endm

#define ALLOCATING(name, function) FUNCTION(name); call_collecting function; ret; END(name)

	.text

FUNCTION(_start)
	.cfi_undefined %rip
	movq	%rsp, %rdi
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

/* The statistics count what lies below %r15.  */
FUNCTION(tiger_exit)
	movq	%r15, nursery_next(%rip)
	jmp	finish
END(tiger_exit)

ALLOCATING(tiger_itoa, string_of_int)
ALLOCATING(tiger_substring, string_slice)
ALLOCATING(tiger_concat, string_concat)
ALLOCATING(tiger_append, string_append)
ALLOCATING(tiger_reserve, string_reserve)
ALLOCATING(tiger_blank, string_blank)
ALLOCATING(tiger_repeat, string_repeat)
ALLOCATING(tiger_new_int_array, array_of_ints)
ALLOCATING(tiger_new_pointer_array, array_of_pointers)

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
