	.file "whole.tig"
	.section .rodata.frame_maps,"a"
	.balign 4
.Lframe_maps:
	.cfi_sections .debug_frame
	.file 1 "whole.tig"

	.section .text.tiger.keep,"ax",@progbits
	.p2align 4
	.type keep, @function
keep:
	.cfi_startproc
.Ldebug1:
	.loc 1 22 is_stmt 1
	movq .Lstatic0.kept(%rip), %rax
.Ldebug2:
	.loc 1 23 is_stmt 1 prologue_end
	testq %rdi, %rdi
	jl .L4_5
	.loc 1 23 is_stmt 1
	subq $16, %rsp
	.cfi_def_cfa_offset 24
	movq %rbx, 8(%rsp)
	.cfi_offset %rbx, -16
	movq %rax, (%rsp)
	movq %rdi, %rbx
	jmp .L4_2
	.p2align 4
	.p2align 6,,63
.L4_3:
	.loc 1 23 is_stmt 1
	movq %rax, (%rsp)
.L4_2:
	.loc 1 23 is_stmt 1
	movq %rbx, %rdi
	call tiger_itoa
.L4_6_return:
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L4_8
.L4_9:
	movq $.Llayout1.list, -32(%r15)
	movq %rax, -24(%r15)
	movq %rbx, -16(%r15)
	movq (%rsp), %rax
	movq %rax, -8(%r15)
	leaq -32(%r15), %rax
	movq .Lstatic1.table(%rip), %rdx
	cmpq 8(%rdx), %rbx
	jae .L4_10
	movq %rax, 16(%rdx,%rbx,8)
	movq %rax, %rcx
	subq tiger_nursery_start(%rip), %rcx
	cmpq tiger_nursery_bytes(%rip), %rcx
	jb .L4_12
.L4_13:
	.loc 1 24 is_stmt 1
	addq $-1, %rbx
	.loc 1 23 is_stmt 1
	testq %rbx, %rbx
	jge .L4_3
	.loc 1 23 is_stmt 1
	movq %rax, .Lstatic0.kept(%rip)
	movq 8(%rsp), %rbx
	.cfi_same_value %rbx
	addq $16, %rsp
	.cfi_def_cfa_offset 8
	ret
.L4_5:
	.loc 1 23 is_stmt 1
	movq %rax, .Lstatic0.kept(%rip)
	ret
.L4_8:
	.cfi_def_cfa_offset 24
	.cfi_offset %rbx, -16
	.loc 1 23 is_stmt 0
	call tiger_allocate_slow
.L4_8_return:
	jmp .L4_9
.L4_10:
	.loc 1 23 is_stmt 0
	movq 8(%rdx), %rdx
	movq %rbx, %rsi
	movabsq $81<<32|23, %rdi
	call tiger_fail_index
.L4_12:
	.loc 1 23 is_stmt 0
	leaq 16(%rdx,%rbx,8), %rcx
	subq tiger_nursery_start(%rip), %rcx
	cmpq tiger_nursery_bytes(%rip), %rcx
	jb .L4_13
	addq tiger_nursery_start(%rip), %rcx
	pushq %rcx
	.cfi_def_cfa_offset 32
	call tiger_remember
	.cfi_def_cfa_offset 24
	jmp .L4_13
.Ldebug3:
	.cfi_endproc
	.size keep, .-keep
	.section .rodata.frame_maps
	.long .L4_6_return, 16, 0, 0, 1
	.long 0, 1
	.long .L4_8_return, 16, 32, 1, 1
	.long 0, 1

	.section .text.tiger.build,"ax",@progbits
	.p2align 4
	.type build, @function
build:
	.cfi_startproc
.Ldebug4:
	.loc 1 14 is_stmt 1
	subq $88, %rsp
	.cfi_def_cfa_offset 96
	movq %rbx, 80(%rsp)
	.cfi_offset %rbx, -16
	movq %rbp, 72(%rsp)
	.cfi_offset %rbp, -24
	movq %r12, 64(%rsp)
	.cfi_offset %r12, -32
	movq %rdi, %r12
	movq %rsi, 56(%rsp)
.Ldebug5:
	.loc 1 15 is_stmt 1 prologue_end
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_24
.L1_25:
	movq $.Llayout1.list, -32(%r15)
	movq %rsi, -24(%r15)
	movq %r12, -16(%r15)
	movq %rdx, -8(%r15)
	leaq -32(%r15), %rax
	movq %rax, 48(%rsp)
	.loc 1 16 is_stmt 1
	movl $11, %ebx
	jmp .L1_1
	.p2align 4
	.p2align 6,,63
.L1_2:
	.loc 1 17 is_stmt 1
	addq $-1, %rbx
.L1_1:
	.loc 1 17 is_stmt 1
	movq 48(%rsp), %rax
	movq 8(%rax), %rax
	movq %rax, 40(%rsp)
	movq %rbx, %rdi
	call tiger_itoa
.L1_26_return:
	movq 40(%rsp), %rdi
	movq %rax, %rsi
	call tiger_concat
.L1_28_return:
	movq %rax, 40(%rsp)
	movq 48(%rsp), %rcx
	movq %rax, 8(%rcx)
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_30
.L1_31:
	cmpq $10, %rbx
	jg .L1_2
.Ldebug6:
	.loc 1 19 is_stmt 1
	testq %r12, %r12
	jne .L1_5
	.loc 1 19 is_stmt 1
	movq %rcx, %rax
	movq 80(%rsp), %rbx
	.cfi_same_value %rbx
	movq 72(%rsp), %rbp
	.cfi_same_value %rbp
	movq 64(%rsp), %r12
	.cfi_same_value %r12
	addq $88, %rsp
	.cfi_def_cfa_offset 8
	ret
.L1_5:
	.cfi_def_cfa_offset 96
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 19 is_stmt 1
	leaq -1(%r12), %rbp
.Ldebug7:
	.loc 1 15 is_stmt 1
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_32
.L1_33:
	movq $.Llayout1.list, -32(%r15)
	movq 56(%rsp), %rax
	movq %rax, -24(%r15)
	movq %rbp, -16(%r15)
	movq %rcx, -8(%r15)
	leaq -32(%r15), %rax
	movq %rax, 48(%rsp)
	.loc 1 16 is_stmt 1
	movl $11, %ebx
	jmp .L1_6
	.p2align 4
	.p2align 6,,63
.L1_7:
	.loc 1 17 is_stmt 1
	addq $-1, %rbx
.L1_6:
	.loc 1 17 is_stmt 1
	movq 48(%rsp), %rax
	movq 8(%rax), %rax
	movq %rax, 32(%rsp)
	movq %rbx, %rdi
	call tiger_itoa
.L1_34_return:
	movq 32(%rsp), %rdi
	movq %rax, %rsi
	call tiger_concat
.L1_36_return:
	movq %rax, 32(%rsp)
	movq 48(%rsp), %rcx
	movq %rax, 8(%rcx)
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_38
.L1_39:
	cmpq $10, %rbx
	jg .L1_7
.Ldebug8:
	.loc 1 19 is_stmt 1
	testq %rbp, %rbp
	je .L1_23
	.loc 1 19 is_stmt 1
	leaq -2(%r12), %rax
	movq %rax, 48(%rsp)
.Ldebug9:
	.loc 1 15 is_stmt 1
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_40
.L1_41:
	movq $.Llayout1.list, -32(%r15)
	movq 56(%rsp), %rdx
	movq %rdx, -24(%r15)
	movq %rax, -16(%r15)
	movq %rcx, -8(%r15)
	leaq -32(%r15), %rax
	movq %rax, 24(%rsp)
	.loc 1 16 is_stmt 1
	movl $11, %ebx
	jmp .L1_11
	.p2align 4
	.p2align 6,,63
.L1_12:
	.loc 1 17 is_stmt 1
	addq $-1, %rbx
.L1_11:
	.loc 1 17 is_stmt 1
	movq 24(%rsp), %rax
	movq 8(%rax), %rax
	movq %rax, 16(%rsp)
	movq %rbx, %rdi
	call tiger_itoa
.L1_42_return:
	movq 16(%rsp), %rdi
	movq %rax, %rsi
	call tiger_concat
.L1_44_return:
	movq %rax, 16(%rsp)
	movq 24(%rsp), %rcx
	movq %rax, 8(%rcx)
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_46
.L1_47:
	cmpq $10, %rbx
	jg .L1_12
.Ldebug10:
	.loc 1 19 is_stmt 1
	movq 48(%rsp), %rax
	testq %rax, %rax
	je .L1_22
	.loc 1 19 is_stmt 1
	leaq -3(%r12), %rax
	movq %rax, 24(%rsp)
.Ldebug11:
	.loc 1 15 is_stmt 1
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_48
.L1_49:
	movq $.Llayout1.list, -32(%r15)
	movq 56(%rsp), %rdx
	movq %rdx, -24(%r15)
	movq %rax, -16(%r15)
	movq %rcx, -8(%r15)
	leaq -32(%r15), %rax
	movq %rax, 8(%rsp)
	.loc 1 16 is_stmt 1
	movl $11, %ebx
	jmp .L1_16
	.p2align 4
	.p2align 6,,63
.L1_17:
	.loc 1 17 is_stmt 1
	addq $-1, %rbx
.L1_16:
	.loc 1 17 is_stmt 1
	movq 8(%rsp), %rax
	movq 8(%rax), %rax
	movq %rax, (%rsp)
	movq %rbx, %rdi
	call tiger_itoa
.L1_50_return:
	movq (%rsp), %rdi
	movq %rax, %rsi
	call tiger_concat
.L1_52_return:
	movq %rax, (%rsp)
	movq 8(%rsp), %rdx
	movq %rax, 8(%rdx)
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_54
.L1_55:
	cmpq $10, %rbx
	jg .L1_17
.Ldebug12:
	.loc 1 19 is_stmt 1
	movq 24(%rsp), %rax
	testq %rax, %rax
	je .L1_21
	.loc 1 19 is_stmt 1
	leaq -4(%r12), %rdi
	movq 56(%rsp), %rsi
	call build
.L1_56_return:
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_58
.L1_59:
	movq $.Llayout1.list, -32(%r15)
	movq (%rsp), %rcx
	movq %rcx, -24(%r15)
	movq 24(%rsp), %rcx
	movq %rcx, -16(%r15)
	movq %rax, -8(%r15)
	leaq -32(%r15), %rdx
.L1_21:
	.loc 1 19 is_stmt 1
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_60
.L1_61:
	movq $.Llayout1.list, -32(%r15)
	movq 16(%rsp), %rax
	movq %rax, -24(%r15)
	movq 48(%rsp), %rax
	movq %rax, -16(%r15)
	movq %rdx, -8(%r15)
	leaq -32(%r15), %rcx
.L1_22:
	.loc 1 19 is_stmt 1
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_62
.L1_63:
	movq $.Llayout1.list, -32(%r15)
	movq 32(%rsp), %rax
	movq %rax, -24(%r15)
	movq %rbp, -16(%r15)
	movq %rcx, -8(%r15)
	leaq -32(%r15), %rcx
.L1_23:
	.loc 1 19 is_stmt 1
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_64
.L1_65:
	movq $.Llayout1.list, -32(%r15)
	movq 40(%rsp), %rax
	movq %rax, -24(%r15)
	movq %r12, -16(%r15)
	movq %rcx, -8(%r15)
	leaq -32(%r15), %rax
	movq 80(%rsp), %rbx
	.cfi_same_value %rbx
	movq 72(%rsp), %rbp
	.cfi_same_value %rbp
	movq 64(%rsp), %r12
	.cfi_same_value %r12
	addq $88, %rsp
	.cfi_def_cfa_offset 8
	ret
.L1_24:
	.cfi_def_cfa_offset 96
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
.Ldebug13:
	.loc 1 15 is_stmt 0
	call tiger_allocate_slow
.L1_24_return:
	jmp .L1_25
.L1_30:
	.loc 1 17 is_stmt 0
	leaq 8(%rcx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_31
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	.cfi_def_cfa_offset 104
	call tiger_remember
	.cfi_def_cfa_offset 96
	jmp .L1_31
.L1_32:
	.loc 1 15 is_stmt 0
	call tiger_allocate_slow
.L1_32_return:
	jmp .L1_33
.L1_38:
	.loc 1 17 is_stmt 0
	leaq 8(%rcx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_39
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	.cfi_def_cfa_offset 104
	call tiger_remember
	.cfi_def_cfa_offset 96
	jmp .L1_39
.L1_40:
	.loc 1 15 is_stmt 0
	call tiger_allocate_slow
.L1_40_return:
	jmp .L1_41
.L1_46:
	.loc 1 17 is_stmt 0
	leaq 8(%rcx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_47
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	.cfi_def_cfa_offset 104
	call tiger_remember
	.cfi_def_cfa_offset 96
	jmp .L1_47
.L1_48:
	.loc 1 15 is_stmt 0
	call tiger_allocate_slow
.L1_48_return:
	jmp .L1_49
.L1_54:
	.loc 1 17 is_stmt 0
	leaq 8(%rdx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_55
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	.cfi_def_cfa_offset 104
	call tiger_remember
	.cfi_def_cfa_offset 96
	jmp .L1_55
.L1_58:
.Ldebug14:
	.loc 1 19 is_stmt 0
	call tiger_allocate_slow
.L1_58_return:
	jmp .L1_59
.L1_60:
	.loc 1 19 is_stmt 0
	call tiger_allocate_slow
.L1_60_return:
	jmp .L1_61
.L1_62:
	.loc 1 19 is_stmt 0
	call tiger_allocate_slow
.L1_62_return:
	jmp .L1_63
.L1_64:
	.loc 1 19 is_stmt 0
	call tiger_allocate_slow
.L1_64_return:
	jmp .L1_65
.Ldebug15:
	.cfi_endproc
	.size build, .-build
	.section .rodata.frame_maps
	.long .L1_24_return, 88, 32, 68, 1
	.long 56, 1
	.long .L1_26_return, 88, 0, 0, 1
	.long 40, 3
	.long .L1_28_return, 88, 0, 0, 1
	.long 48, 2
	.long .L1_32_return, 88, 32, 2, 2
	.long 40, 1
	.long 56, 1
	.long .L1_34_return, 88, 0, 0, 1
	.long 32, 4
	.long .L1_36_return, 88, 0, 0, 1
	.long 40, 3
	.long .L1_40_return, 88, 32, 2, 2
	.long 32, 2
	.long 56, 1
	.long .L1_42_return, 88, 0, 0, 2
	.long 16, 4
	.long 56, 1
	.long .L1_44_return, 88, 0, 0, 2
	.long 24, 3
	.long 56, 1
	.long .L1_48_return, 88, 32, 2, 3
	.long 16, 1
	.long 32, 2
	.long 56, 1
	.long .L1_50_return, 88, 0, 0, 3
	.long 0, 3
	.long 32, 2
	.long 56, 1
	.long .L1_52_return, 88, 0, 0, 3
	.long 8, 2
	.long 32, 2
	.long 56, 1
	.long .L1_56_return, 88, 0, 0, 3
	.long 0, 1
	.long 16, 1
	.long 32, 2
	.long .L1_58_return, 88, 32, 1, 3
	.long 0, 1
	.long 16, 1
	.long 32, 2
	.long .L1_60_return, 88, 32, 4, 2
	.long 16, 1
	.long 32, 2
	.long .L1_62_return, 88, 32, 2, 1
	.long 32, 2
	.long .L1_64_return, 88, 32, 2, 1
	.long 40, 1

	.section .text.tiger.total,"ax",@progbits
	.p2align 4
	.type total, @function
total:
	.cfi_startproc
.Ldebug16:
.Ldebug17:
	.loc 1 21 is_stmt 1 prologue_end
	testq %rdi, %rdi
	jne .L3_2
	.loc 1 21 is_stmt 1
	xorl %eax, %eax
	ret
.L3_2:
	.loc 1 21 is_stmt 1
	movq 8(%rdi), %rax
	movq 8(%rax), %rax
	addq 16(%rdi), %rax
	movq 24(%rdi), %rdx
	testq %rdx, %rdx
	jne .L3_4
	.loc 1 21 is_stmt 0
	ret
.L3_4:
	.loc 1 21 is_stmt 1
	movq 8(%rdx), %rcx
	movq 8(%rcx), %rdi
	addq 16(%rdx), %rdi
	movq 24(%rdx), %rdx
	xorl %ecx, %ecx
	testq %rdx, %rdx
	jne .L3_6
	.loc 1 21 is_stmt 1
	subq $32, %rsp
	.cfi_def_cfa_offset 40
	movq %rbx, 24(%rsp)
	.cfi_offset %rbx, -16
	movq %rbp, 16(%rsp)
	.cfi_offset %rbp, -24
	movq %rax, %rbx
	movq %rdi, %rbp
	jmp .L3_10
.L3_6:
	.cfi_def_cfa_offset 8
	.cfi_same_value %rbx
	.cfi_same_value %rbp
	.loc 1 21 is_stmt 1
	movq 8(%rdx), %rcx
	movq 8(%rcx), %rsi
	addq 16(%rdx), %rsi
	movq 24(%rdx), %rdx
	xorl %ecx, %ecx
	testq %rdx, %rdx
	jne .L3_8
	.loc 1 21 is_stmt 1
	subq $32, %rsp
	.cfi_def_cfa_offset 40
	movq %rbx, 24(%rsp)
	.cfi_offset %rbx, -16
	movq %rbp, 16(%rsp)
	.cfi_offset %rbp, -24
	movq %rax, %rbx
	movq %rdi, %rbp
	movq %rsi, 8(%rsp)
	jmp .L3_9
.L3_8:
	.cfi_def_cfa_offset 8
	.cfi_same_value %rbx
	.cfi_same_value %rbp
	.loc 1 21 is_stmt 1
	subq $32, %rsp
	.cfi_def_cfa_offset 40
	movq %rbx, 24(%rsp)
	.cfi_offset %rbx, -16
	movq %rbp, 16(%rsp)
	.cfi_offset %rbp, -24
	movq %rax, %rbx
	movq %rdi, %rbp
	movq %rsi, 8(%rsp)
	movq 8(%rdx), %rax
	movq 8(%rax), %rax
	addq 16(%rdx), %rax
	movq %rax, (%rsp)
	movq 24(%rdx), %rdi
	call total
	movq (%rsp), %rcx
	addq %rax, %rcx
.L3_9:
	.loc 1 21 is_stmt 1
	movq 8(%rsp), %rax
	addq %rax, %rcx
.L3_10:
	.loc 1 21 is_stmt 1
	leaq (%rbp,%rcx,1), %rax
	addq %rbx, %rax
	movq 24(%rsp), %rbx
	.cfi_same_value %rbx
	movq 16(%rsp), %rbp
	.cfi_same_value %rbp
	addq $32, %rsp
	.cfi_def_cfa_offset 8
	ret
.Ldebug18:
	.cfi_endproc
	.size total, .-total

	.section .text.tiger.main,"ax",@progbits
	.p2align 4
	.type main, @function
main:
	.cfi_startproc
.Ldebug19:
	.loc 1 2 is_stmt 1
	subq $48, %rsp
	.cfi_def_cfa_offset 56
	movq %rbx, 40(%rsp)
	.cfi_offset %rbx, -16
	movq %rbp, 32(%rsp)
	.cfi_offset %rbp, -24
	movq %r12, 24(%rsp)
	.cfi_offset %r12, -32
.Ldebug20:
	.loc 1 7 is_stmt 1 prologue_end
	call tiger_getchar
	movq %rax, 16(%rsp)
.Ldebug21:
	.loc 1 8 is_stmt 1
	movq 8(%rax), %rcx
	addq $39, %rcx
	movl $40, %ebx
	cmpq $tiger_short_strings, %rax
	cmovne %rcx, %rbx
.Ldebug22:
	.loc 1 9 is_stmt 1
	movq $0, .Lstatic0.kept(%rip)
.Ldebug23:
	.loc 1 10 is_stmt 1
	movabsq $16<<32|10, %rdx
	movq %rbx, %rdi
	xorl %esi, %esi
	call tiger_new_pointer_array
.L0_35_return:
	movq %rax, .Lstatic1.table(%rip)
.Ldebug24:
	.loc 1 25 is_stmt 1
	movabsq $15<<32|25, %rdx
	movq %rbx, %rdi
	xorl %esi, %esi
	call tiger_new_int_array
.L0_37_return:
	movq %rax, 8(%rsp)
.Ldebug25:
	.loc 1 26 is_stmt 1
	movabsq $15<<32|26, %rdx
	movq %rbx, %rdi
	movl $1, %esi
	call tiger_new_int_array
.L0_39_return:
	movq %rax, (%rsp)
.Ldebug26:
	.loc 1 28 is_stmt 1
	leaq -1(%rbx), %rbp
	movq %rbp, %rdi
	call keep
.L0_41_return:
	.loc 1 29 is_stmt 1
	movabsq $1844674407370955162, %rax
	imulq %rbx
	movq %rdx, %r12
	movq %r12, %rdi
	movl $.Lstring0, %esi
	xorl %edx, %edx
	call build
.L0_43_return:
	movq %rax, %rdi
	call total
	movq %rax, %rdi
	call tiger_print_int
	movl $tiger_short_strings+792, %edi
	call tiger_print
	.loc 1 30 is_stmt 1
	movq .Lstatic1.table(%rip), %rcx
	movq %rbx, %rax
	sarq $1, %rax
	cmpq 8(%rcx), %rax
	jae .L0_45
	movq 16(%rcx,%rax,8), %rdi
	call total
	movq %rax, %rdi
	call tiger_printi
	movl $tiger_short_strings+792, %edi
	call tiger_print
.Ldebug27:
	.loc 1 31 is_stmt 1
	testq %rbp, %rbp
	jle .L0_5
	.loc 1 31 is_stmt 1
	cmpq $16, %rbp
	jl .L0_5
	.loc 1 31 is_stmt 1
	leaq 1(%rbp), %rdx
	movq 8(%rsp), %rdi
	xorl %esi, %esi
	movq %rbx, %rcx
	call tiger_fill_elements
	jmp .L0_9
.L0_5:
	.loc 1 31 is_stmt 1
	xorl %eax, %eax
	movq 8(%rsp), %rcx
	jmp .L0_6
	.p2align 4
	.p2align 6,,20
.L0_7:
	.loc 1 31 is_stmt 1
	addq $1, %rax
.L0_6:
	.loc 1 31 is_stmt 1
	movq %rbx, 16(%rcx,%rax,8)
	cmpq %rbp, %rax
	jl .L0_7
.L0_9:
.Ldebug28:
	.loc 1 32 is_stmt 1
	cmpq $1, %rbp
	jle .L0_14
	.loc 1 32 is_stmt 1
	leaq -1(%rbp), %rax
	cmpq $16, %rax
	jl .L0_14
	.loc 1 32 is_stmt 1
	leaq 1(%rax), %rdx
	movq (%rsp), %rdi
	movl $1, %esi
	movq 8(%rsp), %rcx
	movl $1, %r8d
	call tiger_copy_elements
	jmp .L0_18
.L0_14:
	.loc 1 32 is_stmt 1
	movl $1, %eax
	movq (%rsp), %rcx
	movq 8(%rsp), %rdx
	jmp .L0_15
	.p2align 4
	.p2align 6,,25
.L0_16:
	.loc 1 32 is_stmt 1
	addq $1, %rax
.L0_15:
	.loc 1 32 is_stmt 1
	movq 16(%rdx,%rax,8), %rsi
	movq %rsi, 16(%rcx,%rax,8)
	cmpq %rbp, %rax
	jl .L0_16
.L0_18:
.Ldebug29:
	.loc 1 33 is_stmt 1
	movq (%rsp), %rax
	movq 16(%rax), %rdi
	addq 16(%rax,%rbp,8), %rdi
	call tiger_print_int
	movl $tiger_short_strings+792, %edi
	call tiger_print
	.loc 1 34 is_stmt 1
	movq .Lstatic1.table(%rip), %rax
	cmpq 8(%rax), %rbp
	jae .L0_47
	movq 16(%rax,%rbp,8), %rax
	testq %rax, %rax
	je .L0_49
	movq 8(%rax), %rdx
	movzbq 16(%rdx), %rax
	movq $-1, %rcx
	cmpq $0, 8(%rdx)
	cmovne %rax, %rcx
	addq $14, %rcx
	cmpq $256, %rcx
	jae .L0_51
	leaq (%rcx,%rcx,2), %rax
	leaq tiger_short_strings+24(,%rax,8), %rdi
	call tiger_print
	movabsq $922337203685477581, %rax
	imulq %rbx
	movabsq $50<<32|34, %rcx
	movl $.Lstring1, %edi
	movq %rdx, %rsi
	movq %r12, %rdx
	call tiger_substring
.L0_53_return:
	movq %rax, %rdi
	call tiger_print
	.loc 1 35 is_stmt 1
	movq .Lstatic1.table(%rip), %rax
	cmpq $12, 8(%rax)
	jbe .L0_55
	movq 112(%rax), %rax
	testq %rax, %rax
	je .L0_57
	movq 8(%rax), %rcx
	movabsq $461168601842738791, %rax
	imulq %rbx
	cmpq 8(%rcx), %rdx
	jae .L0_59
	movzbq 16(%rcx,%rdx,1), %rax
	leaq (%rax,%rax,2), %rax
	leaq tiger_short_strings+24(,%rax,8), %rdi
	call tiger_print
	movl $tiger_short_strings+792, %edi
	call tiger_print
	.loc 1 36 is_stmt 1
	movq .Lstatic0.kept(%rip), %rcx
	testq %rcx, %rcx
	je .L0_61
	movq 24(%rcx), %rax
	testq %rax, %rax
	je .L0_63
	movq 8(%rcx), %rdi
	movq 8(%rax), %rsi
	call tiger_strcmp
	movq %rax, %rdi
	call tiger_print_int
	movq .Lstatic1.table(%rip), %rax
	cmpq $17, 8(%rax)
	jbe .L0_65
	movq 152(%rax), %rax
	testq %rax, %rax
	je .L0_67
	movq 8(%rax), %rdi
	movl $.Lstring2, %esi
	call tiger_streq
	movq %rax, %rdi
	call tiger_print_int
	.loc 1 37 is_stmt 1
	xorl %edi, %edi
	call tiger_print_int
	movq .Lstatic0.kept(%rip), %rax
	testq %rax, %rax
	je .L0_69
	cmpq $tiger_short_strings+1176, 8(%rax)
	sete %dil
	movzbl %dil, %edi
	call tiger_print_int
	movl $1, %edi
	call tiger_print_int
	.loc 1 38 is_stmt 1
	movl $tiger_short_strings, %edi
	call tiger_println
	.loc 1 39 is_stmt 1
	call tiger_flush
	.loc 1 40 is_stmt 1
	movl $.Lstring3, %edi
	call tiger_print_err
	.loc 1 41 is_stmt 1
	movq 16(%rsp), %rax
	cmpq $tiger_short_strings+2664, %rax
	jne .L0_20
	.loc 1 41 is_stmt 1
	movq .Lstatic1.table(%rip), %rax
	cmpq 8(%rax), %rbp
	jae .L0_71
	movq 16(%rax,%rbp,8), %rax
	testq %rax, %rax
	je .L0_73
	movq 24(%rax), %rax
	testq %rax, %rax
	je .L0_75
	movq 8(%rax), %rdi
	call tiger_print
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_20:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 42 is_stmt 1
	cmpq $tiger_short_strings+2424, %rax
	jne .L0_22
	.loc 1 42 is_stmt 1
	movq .Lstatic0.kept(%rip), %rax
	testq %rax, %rax
	je .L0_77
	movq 16(%rax), %rcx
	testq %rcx, %rcx
	je .L0_79
	movq %rbx, %rax
	cqto
	cmpq $-1, %rcx
	je .L0_81
	idivq %rcx
.L0_82:
	movq %rax, %rdi
	call tiger_print_int
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_22:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 43 is_stmt 1
	cmpq $tiger_short_strings+2544, %rax
	jne .L0_24
	.loc 1 43 is_stmt 1
	cmpq %rbx, %rbx
	jae .L0_83
	movq (%rsp), %rax
	movq 16(%rax,%rbx,8), %rdi
	call tiger_print_int
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_24:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 44 is_stmt 1
	cmpq $tiger_short_strings+2400, %rax
	jne .L0_26
	.loc 1 44 is_stmt 1
	imulq $10, %rbx, %rax
	cmpq $256, %rax
	jae .L0_85
	leaq (%rax,%rax,2), %rax
	leaq tiger_short_strings+24(,%rax,8), %rdi
	call tiger_print
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_26:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 45 is_stmt 1
	cmpq $tiger_short_strings+2376, %rax
	jne .L0_28
	.loc 1 45 is_stmt 1
	movq .Lstatic0.kept(%rip), %rax
	testq %rax, %rax
	je .L0_87
	movq 8(%rax), %rax
	cmpq 8(%rax), %rbx
	jae .L0_89
	movzbq 16(%rax,%rbx,1), %rax
	leaq (%rax,%rax,2), %rax
	leaq tiger_short_strings+24(,%rax,8), %rdi
	call tiger_print
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_28:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 46 is_stmt 1
	cmpq $tiger_short_strings+2784, %rax
	jne .L0_30
	.loc 1 46 is_stmt 1
	movq .Lstatic0.kept(%rip), %rax
	testq %rax, %rax
	je .L0_91
	movq 8(%rax), %rdi
	movabsq $35<<32|46, %rcx
	xorl %esi, %esi
	movq %rbx, %rdx
	call tiger_substring
.L0_93_return:
	movq %rax, %rdi
	call tiger_print
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_30:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 47 is_stmt 1
	cmpq $tiger_short_strings+2352, %rax
	jne .L0_32
	.loc 1 47 is_stmt 1
	movq %rbx, %rbp
	negq %rbp
	movabsq $42<<32|47, %rdx
	movq %rbp, %rdi
	xorl %esi, %esi
	call tiger_new_int_array
.L0_95_return:
.Ldebug30:
	cmpq $0, %rbp
	jbe .L0_97
	movq 16(%rax), %rdi
	call tiger_print_int
.Ldebug31:
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_32:
	.cfi_def_cfa_offset 56
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.loc 1 48 is_stmt 1
	cmpq $tiger_short_strings+2904, %rax
	je .L0_33
	.loc 1 49 is_stmt 1
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	.cfi_same_value %rbx
	movq 32(%rsp), %rbp
	.cfi_same_value %rbp
	movq 24(%rsp), %r12
	.cfi_same_value %r12
	addq $48, %rsp
	.cfi_def_cfa_offset 8
	ret
.L0_33:
	.cfi_def_cfa_offset 56
	.cfi_undefined %rbx
	.cfi_undefined %rbp
	.cfi_undefined %r12
	.cfi_undefined %r13
	.cfi_undefined %r14
	.loc 1 48 is_stmt 1
	movq %rbx, %rdi
	call tiger_exit
.L0_45:
	.cfi_offset %rbx, -16
	.cfi_offset %rbp, -24
	.cfi_offset %r12, -32
	.cfi_same_value %r13
	.cfi_same_value %r14
	.loc 1 30 is_stmt 0
	movq 8(%rcx), %rdx
	movq %rax, %rsi
	movabsq $21<<32|30, %rdi
	call tiger_fail_index
.L0_47:
	.loc 1 34 is_stmt 0
	movq 8(%rax), %rdx
	movq %rbp, %rsi
	movabsq $22<<32|34, %rdi
	call tiger_fail_index
.L0_49:
	.loc 1 34 is_stmt 0
	movabsq $29<<32|34, %rdi
	call tiger_fail_nil
.L0_51:
	.loc 1 34 is_stmt 0
	movq $256, %rdx
	movq %rcx, %rsi
	movabsq $9<<32|34, %rdi
	call tiger_fail_chr
.L0_55:
	.loc 1 35 is_stmt 0
	movq 8(%rax), %rdx
	movq $12, %rsi
	movabsq $24<<32|35, %rdi
	call tiger_fail_index
.L0_57:
	.loc 1 35 is_stmt 0
	movabsq $28<<32|35, %rdi
	call tiger_fail_nil
.L0_59:
	.loc 1 35 is_stmt 0
	movq 8(%rcx), %rsi
	xchgq %rsi, %rdx
	movabsq $9<<32|35, %rdi
	call tiger_fail_byte
.L0_61:
	.loc 1 36 is_stmt 0
	movabsq $24<<32|36, %rdi
	call tiger_fail_nil
.L0_63:
	.loc 1 36 is_stmt 0
	movabsq $40<<32|36, %rdi
	call tiger_fail_nil
.L0_65:
	.loc 1 36 is_stmt 0
	movq 8(%rax), %rdx
	movq $17, %rsi
	movabsq $70<<32|36, %rdi
	call tiger_fail_index
.L0_67:
	.loc 1 36 is_stmt 0
	movabsq $74<<32|36, %rdi
	call tiger_fail_nil
.L0_69:
	.loc 1 37 is_stmt 0
	movabsq $36<<32|37, %rdi
	call tiger_fail_nil
.L0_71:
	.loc 1 41 is_stmt 0
	movq 8(%rax), %rdx
	movq %rbp, %rsi
	movabsq $35<<32|41, %rdi
	call tiger_fail_index
.L0_73:
	.loc 1 41 is_stmt 0
	movabsq $42<<32|41, %rdi
	call tiger_fail_nil
.L0_75:
	.loc 1 41 is_stmt 0
	movabsq $47<<32|41, %rdi
	call tiger_fail_nil
.L0_77:
	.loc 1 42 is_stmt 0
	movabsq $47<<32|42, %rdi
	call tiger_fail_nil
.L0_79:
	.loc 1 42 is_stmt 0
	movabsq $41<<32|42, %rdi
	call tiger_fail_division
.L0_81:
	.loc 1 42 is_stmt 0
	negq %rax
	xorl %edx, %edx
	jmp .L0_82
.L0_83:
	.loc 1 43 is_stmt 0
	movq %rbx, %rdx
	movq %rbx, %rsi
	movabsq $43<<32|43, %rdi
	call tiger_fail_index
.L0_85:
	.loc 1 44 is_stmt 0
	movq $256, %rdx
	movq %rax, %rsi
	movabsq $35<<32|44, %rdi
	call tiger_fail_chr
.L0_87:
	.loc 1 45 is_stmt 0
	movabsq $49<<32|45, %rdi
	call tiger_fail_nil
.L0_89:
	.loc 1 45 is_stmt 0
	movq 8(%rax), %rdx
	movq %rbx, %rsi
	movabsq $35<<32|45, %rdi
	call tiger_fail_byte
.L0_91:
	.loc 1 46 is_stmt 0
	movabsq $49<<32|46, %rdi
	call tiger_fail_nil
.L0_97:
.Ldebug32:
	.loc 1 47 is_stmt 0
	movq %rbp, %rdx
	movq $0, %rsi
	movabsq $70<<32|47, %rdi
	call tiger_fail_index
.Ldebug33:
	.cfi_endproc
	.size main, .-main
	.section .rodata.frame_maps
	.long .L0_35_return, 48, 0, 0, 1
	.long 16, 1
	.long .L0_37_return, 48, 0, 0, 1
	.long 16, 1
	.long .L0_39_return, 48, 0, 0, 1
	.long 8, 2
	.long .L0_41_return, 48, 0, 0, 1
	.long 0, 3
	.long .L0_43_return, 48, 0, 0, 1
	.long 0, 3
	.long .L0_53_return, 48, 0, 0, 2
	.long 0, 1
	.long 16, 1
	.long .L0_93_return, 48, 0, 0, 0
	.long .L0_95_return, 48, 0, 0, 0

	.bss
	.balign 8
.Lstatics:
	.zero 24
	.set .Lstatic0.kept, .Lstatics+0
	.set .Lstatic1.table, .Lstatics+8

	.section .rodata
	.balign 8
.Lstring0:
	.quad tiger_string_layout, 2
	.ascii "ab"
	.balign 8
.Lstring1:
	.quad tiger_string_layout, 7
	.ascii "literal"
	.balign 8
.Lstring2:
	.quad tiger_string_layout, 2
	.ascii "17"
	.balign 8
.Lstring3:
	.quad tiger_string_layout, 5
	.ascii "done\012"
	.balign 8
.Llayout1.list:
	.long 0, 32, 2, 8, 24
	.balign 8
	.globl tiger_program
tiger_program:
	.quad main, .Lsource_name, .Lframe_maps, 27, .Lstatics, 3
.Lsource_name:
	.string "whole.tig"
	.section .note.GNU-stack,"",@progbits

	.section .debug_line
.Ldebug_line:
	.section .debug_abbrev
.Ldebug_abbrev:
	.byte 1, 0x11, 1, 0x25, 0x8, 0x13, 0xb, 0x11, 0x1, 0x55, 0x17, 0x10, 0x17, 0x3, 0x8, 0, 0
	.byte 2, 0x24, 0, 0x3, 0x8, 0xb, 0xf, 0x3e, 0xb, 0, 0
	.byte 3, 0x16, 0, 0x3, 0x8, 0x49, 0x13, 0, 0
	.byte 4, 0xf, 0, 0x49, 0x13, 0, 0
	.byte 5, 0x10, 0, 0x49, 0x13, 0, 0
	.byte 6, 0x13, 1, 0x3, 0x8, 0xb, 0xf, 0, 0
	.byte 7, 0xd, 0, 0x3, 0x8, 0x38, 0xf, 0x49, 0x13, 0, 0
	.byte 8, 0x1, 1, 0x50, 0x18, 0x49, 0x13, 0, 0
	.byte 9, 0x21, 0, 0x37, 0x18, 0x49, 0x13, 0, 0
	.byte 10, 0x2e, 1, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x3f, 0x19, 0x27, 0x19, 0x11, 0x1, 0x12, 0x6, 0x40, 0x18, 0, 0
	.byte 11, 0x2e, 1, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x3f, 0x19, 0x27, 0x19, 0x11, 0x1, 0x12, 0x6, 0x40, 0x18, 0x49, 0x13, 0, 0
	.byte 12, 0x2e, 1, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x3f, 0x19, 0x27, 0x19, 0x11, 0x1, 0x12, 0x6, 0x40, 0x18, 0x48, 0x18, 0, 0
	.byte 13, 0x2e, 1, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x3f, 0x19, 0x27, 0x19, 0x11, 0x1, 0x12, 0x6, 0x40, 0x18, 0x49, 0x13, 0x48, 0x18, 0, 0
	.byte 14, 0x5, 0, 0x34, 0x19, 0x49, 0x13, 0, 0
	.byte 15, 0x5, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0x2, 0x17, 0, 0
	.byte 16, 0xb, 1, 0x55, 0x17, 0, 0
	.byte 17, 0x34, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0x2, 0x18, 0, 0
	.byte 18, 0x34, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0x1c, 0xd, 0, 0
	.byte 19, 0x34, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0, 0
	.byte 0
	.section .debug_ranges
.Ldebug_ranges:
	.quad .Ldebug19, .Ldebug33
	.quad .Ldebug4, .Ldebug15
	.quad .Ldebug16, .Ldebug18
	.quad .Ldebug1, .Ldebug3
	.quad 0, 0
	.section .debug_info
.Ldebug_unit:
	.long .Ldebug_end-.-4
	.short 4
	.long .Ldebug_abbrev
	.byte 8
	.byte 1
	.string "tigerc 0.1"
	.byte 12
	.quad 0
	.long .Ldebug_ranges
	.long .Ldebug_line
	.string "whole.tig"
.Ltype_int:
	.byte 2
	.string "int"
	.uleb128 8
	.byte 5
.Ltype_char:
	.byte 2
	.string "char"
	.uleb128 1
	.byte 6
.Ltype0:
	.byte 3
	.string "string"
	.long .Ltype1-.Ldebug_unit
.Ltype2:
	.byte 5
	.long .Ltype0-.Ldebug_unit
.Ltype1:
	.byte 8
	.byte 2f-1f
1:	.byte 0x97, 0x23, 16
2:
	.long .Ltype_char-.Ldebug_unit
	.byte 9
	.byte 2f-1f
1:	.byte 0x97, 0x23, 8, 0x06
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 0
.Ltype_string_field:
	.byte 8
	.byte 2f-1f
1:	.byte 0x97, 0x06, 0x23, 16
2:
	.long .Ltype_char-.Ldebug_unit
	.byte 9
	.byte 2f-1f
1:	.byte 0x97, 0x06, 0x23, 8, 0x06
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 0
.Ltype3:
	.byte 3
	.string "empty"
	.long .Ltype5-.Ldebug_unit
.Ltype5:
	.byte 4
	.long .Ltype4-.Ldebug_unit
.Ltype4:
	.byte 6
	.string "empty"
	.uleb128 8
	.byte 0
.Ltype6:
	.byte 3
	.string "list"
	.long .Ltype8-.Ldebug_unit
.Ltype8:
	.byte 4
	.long .Ltype7-.Ldebug_unit
.Ltype7:
	.byte 6
	.string "list"
	.uleb128 32
	.byte 7
	.string "text"
	.uleb128 8
	.long .Ltype_string_field-.Ldebug_unit
	.byte 7
	.string "number"
	.uleb128 16
	.long .Ltype_int-.Ldebug_unit
	.byte 7
	.string "tail"
	.uleb128 24
	.long .Ltype6-.Ldebug_unit
	.byte 0
.Ltype9:
	.byte 3
	.string "ints"
	.long .Ltype10-.Ldebug_unit
.Ltype11:
	.byte 5
	.long .Ltype9-.Ldebug_unit
.Ltype10:
	.byte 8
	.byte 2f-1f
1:	.byte 0x97, 0x23, 16
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 9
	.byte 2f-1f
1:	.byte 0x97, 0x23, 8, 0x06
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 0
.Ltype12:
	.byte 3
	.string "lists"
	.long .Ltype13-.Ldebug_unit
.Ltype14:
	.byte 5
	.long .Ltype12-.Ldebug_unit
.Ltype13:
	.byte 8
	.byte 2f-1f
1:	.byte 0x97, 0x23, 16
2:
	.long .Ltype6-.Ldebug_unit
	.byte 9
	.byte 2f-1f
1:	.byte 0x97, 0x23, 8, 0x06
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 0
	.byte 10
	.string "main"
	.byte 1
	.uleb128 2
	.quad .Ldebug19
	.long .Ldebug33-.Ldebug19
	.byte 2f-1f
1:	.byte 0x9c, 0x30+8, 0x1c
2:
	.byte 16
	.long .Lblock0
	.pushsection .debug_ranges
.Lblock0:
	.quad .Ldebug21, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "ending"
	.byte 1
	.uleb128 7
	.long .Ltype0-.Ldebug_unit
	.byte 16
	.long .Lblock1
	.pushsection .debug_ranges
.Lblock1:
	.quad .Ldebug22, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "n"
	.byte 1
	.uleb128 8
	.long .Ltype_int-.Ldebug_unit
	.byte 16
	.long .Lblock2
	.pushsection .debug_ranges
.Lblock2:
	.quad .Ldebug23, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "kept"
	.byte 1
	.uleb128 9
	.long .Ltype6-.Ldebug_unit
	.byte 16
	.long .Lblock3
	.pushsection .debug_ranges
.Lblock3:
	.quad .Ldebug24, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 17
	.string "table"
	.byte 1
	.uleb128 10
	.long .Ltype12-.Ldebug_unit
	.byte 2f-1f
1:	.byte 0x03
	.quad .Lstatic1.table
	.byte 0x06
2:
	.byte 16
	.long .Lblock4
	.pushsection .debug_ranges
.Lblock4:
	.quad .Ldebug24, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "nothing"
	.byte 1
	.uleb128 11
	.long .Ltype3-.Ldebug_unit
	.byte 11
	.string "build"
	.byte 1
	.uleb128 14
	.quad .Ldebug4
	.long .Ldebug15-.Ldebug4
	.byte 2f-1f
1:	.byte 0x9c, 0x30+8, 0x1c
2:
	.long .Ltype6-.Ldebug_unit
	.byte 15
	.string "i"
	.byte 1
	.uleb128 14
	.long .Ltype_int-.Ldebug_unit
	.long .Lparameter5
	.pushsection .debug_loc
.Lparameter5:
	.quad 0, 0
	.popsection
	.byte 15
	.string "a"
	.byte 1
	.uleb128 14
	.long .Ltype0-.Ldebug_unit
	.long .Lparameter6
	.pushsection .debug_loc
.Lparameter6:
	.quad 0, 0
	.popsection
	.byte 15
	.string "b"
	.byte 1
	.uleb128 14
	.long .Ltype6-.Ldebug_unit
	.long .Lparameter7
	.pushsection .debug_loc
.Lparameter7:
	.quad 0, 0
	.popsection
	.byte 16
	.long .Lblock10
	.pushsection .debug_ranges
.Lblock10:
	.quad .Ldebug6, .Ldebug7
	.quad .Ldebug8, .Ldebug9
	.quad .Ldebug10, .Ldebug11
	.quad .Ldebug12, .Ldebug13
	.quad .Ldebug14, .Ldebug15
	.quad 0, 0
	.popsection
	.byte 19
	.string "mine"
	.byte 1
	.uleb128 15
	.long .Ltype6-.Ldebug_unit
	.byte 0
	.byte 0
	.byte 11
	.string "total"
	.byte 1
	.uleb128 21
	.quad .Ldebug16
	.long .Ldebug18-.Ldebug16
	.byte 2f-1f
1:	.byte 0x9c, 0x30+8, 0x1c
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 15
	.string "l"
	.byte 1
	.uleb128 21
	.long .Ltype6-.Ldebug_unit
	.long .Lparameter8
	.pushsection .debug_loc
.Lparameter8:
	.quad 0, 0
	.popsection
	.byte 0
	.byte 10
	.string "keep"
	.byte 1
	.uleb128 22
	.quad .Ldebug1
	.long .Ldebug3-.Ldebug1
	.byte 2f-1f
1:	.byte 0x9c, 0x30+8, 0x1c
2:
	.byte 15
	.string "i"
	.byte 1
	.uleb128 22
	.long .Ltype_int-.Ldebug_unit
	.long .Lparameter9
	.pushsection .debug_loc
.Lparameter9:
	.quad 0, 0
	.popsection
	.byte 0
	.byte 16
	.long .Lblock12
	.pushsection .debug_ranges
.Lblock12:
	.quad .Ldebug25, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "from"
	.byte 1
	.uleb128 25
	.long .Ltype9-.Ldebug_unit
	.byte 16
	.long .Lblock13
	.pushsection .debug_ranges
.Lblock13:
	.quad .Ldebug26, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "into"
	.byte 1
	.uleb128 26
	.long .Ltype9-.Ldebug_unit
	.byte 16
	.long .Lblock14
	.pushsection .debug_ranges
.Lblock14:
	.quad .Ldebug27, .Ldebug28
	.quad 0, 0
	.popsection
	.byte 19
	.string "i"
	.byte 1
	.uleb128 31
	.long .Ltype_int-.Ldebug_unit
	.byte 0
	.byte 16
	.long .Lblock15
	.pushsection .debug_ranges
.Lblock15:
	.quad .Ldebug28, .Ldebug29
	.quad 0, 0
	.popsection
	.byte 19
	.string "i"
	.byte 1
	.uleb128 32
	.long .Ltype_int-.Ldebug_unit
	.byte 0
	.byte 16
	.long .Lblock16
	.pushsection .debug_ranges
.Lblock16:
	.quad .Ldebug30, .Ldebug31
	.quad .Ldebug32, .Ldebug33
	.quad 0, 0
	.popsection
	.byte 19
	.string "a"
	.byte 1
	.uleb128 47
	.long .Ltype9-.Ldebug_unit
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
.Ldebug_end:
