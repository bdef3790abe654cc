	.file "whole.tig"
	.section .rodata.frame_maps,"a"
	.balign 4
.Lframe_maps:

	.text
	.type main, @function
main:
	subq $72, %rsp
	movq $0, 48(%rsp)
	movq $0, 56(%rsp)
	movq %rbx, 40(%rsp)
	movq %rbp, 32(%rsp)
	call tiger_getchar
	movq %rax, 24(%rsp)
	movq 24(%rsp), %rdi
	movl $tiger_short_strings, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_1
	movl $40, %eax
	jmp .L0_2
.L0_1:
	movq 24(%rsp), %rdi
	call tiger_size
	addq $39, %rax
.L0_2:
	movq %rax, %rbx
	movq $0, 56(%rsp)
	movabsq $16<<32|10, %rdx
	movq %rbx, %rdi
	xorl %esi, %esi
	call tiger_new_pointer_array
.L0_33_return:
	movq %rax, 48(%rsp)
	addq $8, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L0_35
.L0_36:
	movq $.Llayout0.empty, -8(%r15)
	leaq -8(%r15), %rax
	movq %rax, 16(%rsp)
	movabsq $15<<32|25, %rdx
	movq %rbx, %rdi
	xorl %esi, %esi
	call tiger_new_int_array
.L0_37_return:
	movq %rax, 8(%rsp)
	movabsq $15<<32|26, %rdx
	movq %rbx, %rdi
	movl $1, %esi
	call tiger_new_int_array
.L0_39_return:
	movq %rax, (%rsp)
	leaq 72(%rsp), %rdi
	leaq -1(%rbx), %rsi
	call keep
.L0_41_return:
	leaq 72(%rsp), %rdi
	movl $10, %ecx
	movq %rbx, %rax
	cqto
	idivq %rcx
	movq %rax, %rsi
	movl $.Lstring0, %edx
	xorl %ecx, %ecx
	call build
.L0_43_return:
	leaq 72(%rsp), %rdi
	movq %rax, %rsi
	call total
	movq %rax, %rdi
	call tiger_print_int
	movl $tiger_short_strings+792, %edi
	call tiger_print
	movq 48(%rsp), %rsi
	movl $2, %ecx
	movq %rbx, %rax
	cqto
	idivq %rcx
	cmpq 8(%rsi), %rax
	jae .L0_45
	leaq 72(%rsp), %rdi
	movq 16(%rsi,%rax,8), %rsi
	call total
	movq %rax, %rdi
	call tiger_printi
	movl $tiger_short_strings+792, %edi
	call tiger_print
	xorl %edx, %edx
	leaq -1(%rbx), %rcx
	cmpq %rcx, %rdx
	jle .L0_3
	jmp .L0_5
.L0_4:
	addq $1, %rdx
.L0_3:
	movq 8(%rsp), %rax
	cmpq 8(%rax), %rdx
	jae .L0_47
	movq 8(%rsp), %rax
	movq %rbx, 16(%rax,%rdx,8)
	cmpq %rcx, %rdx
	jl .L0_4
.L0_5:
	movl $1, %eax
	leaq -1(%rbx), %rdi
	cmpq %rdi, %rax
	jle .L0_6
	jmp .L0_8
.L0_7:
	addq $1, %rax
.L0_6:
	movq (%rsp), %rdx
	cmpq 8(%rdx), %rax
	jae .L0_49
	movq %rax, %rcx
	movq 8(%rsp), %rsi
	cmpq 8(%rsi), %rax
	jae .L0_51
	movq 8(%rsp), %rsi
	movq 16(%rsi,%rax,8), %rsi
	movq %rsi, 16(%rdx,%rcx,8)
	cmpq %rdi, %rax
	jl .L0_7
.L0_8:
	movq (%rsp), %rax
	cmpq $0, 8(%rax)
	jbe .L0_53
	movq (%rsp), %rax
	movq 16(%rax), %rdi
	leaq -1(%rbx), %rcx
	movq (%rsp), %rax
	cmpq 8(%rax), %rcx
	jae .L0_55
	movq (%rsp), %rax
	addq 16(%rax,%rcx,8), %rdi
	call tiger_print_int
	movl $tiger_short_strings+792, %edi
	call tiger_print
	movq 48(%rsp), %rcx
	leaq -1(%rbx), %rax
	cmpq 8(%rcx), %rax
	jae .L0_57
	movq 16(%rcx,%rax,8), %rax
	testq %rax, %rax
	je .L0_59
	movq 8(%rax), %rdi
	call tiger_ord
	leaq 14(%rax), %rdi
	movabsq $9<<32|34, %rsi
	call tiger_chr
	movq %rax, %rdi
	call tiger_print
	movl $20, %ecx
	movq %rbx, %rax
	cqto
	idivq %rcx
	movq %rax, %rsi
	movl $10, %ecx
	movq %rbx, %rax
	cqto
	idivq %rcx
	movabsq $50<<32|34, %rcx
	movl $.Lstring1, %edi
	movq %rax, %rdx
	call tiger_substring
.L0_61_return:
	movq %rax, %rdi
	call tiger_print
	movq 48(%rsp), %rax
	cmpq $12, 8(%rax)
	jbe .L0_63
	movq 112(%rax), %rax
	testq %rax, %rax
	je .L0_65
	movq 8(%rax), %rdi
	movl $40, %ecx
	movq %rbx, %rax
	cqto
	idivq %rcx
	movabsq $9<<32|35, %rcx
	movq %rax, %rsi
	movl $1, %edx
	call tiger_substring
.L0_67_return:
	movq %rax, %rdi
	call tiger_print
	movl $tiger_short_strings+792, %edi
	call tiger_print
	movq 56(%rsp), %rax
	testq %rax, %rax
	je .L0_69
	movq 8(%rax), %rdi
	movq 56(%rsp), %rax
	testq %rax, %rax
	je .L0_71
	movq 24(%rax), %rax
	testq %rax, %rax
	je .L0_73
	movq 8(%rax), %rsi
	call tiger_strcmp
	movq %rax, %rdi
	call tiger_print_int
	movq 48(%rsp), %rax
	cmpq $17, 8(%rax)
	jbe .L0_75
	movq 152(%rax), %rax
	testq %rax, %rax
	je .L0_77
	movq 8(%rax), %rdi
	movl $.Lstring2, %esi
	call tiger_streq
	movq %rax, %rdi
	call tiger_print_int
	movq %rbx, %rdi
	call tiger_not
	movq %rax, %rdi
	call tiger_print_int
	movl $1, %ebp
	movq 56(%rsp), %rax
	testq %rax, %rax
	je .L0_79
	movq 8(%rax), %rdi
	movl $tiger_short_strings+1176, %esi
	call tiger_streq
	testq %rax, %rax
	jne .L0_10
	xorl %ebp, %ebp
.L0_10:
	movq %rbp, %rdi
	call tiger_print_int
	movl $1, %edi
	cmpq $0, 16(%rsp)
	jne .L0_12
	xorl %edi, %edi
.L0_12:
	call tiger_print_int
	movl $tiger_short_strings, %edi
	call tiger_println
	call tiger_flush
	movl $.Lstring3, %edi
	call tiger_print_err
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2664, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_14
	movq 48(%rsp), %rcx
	leaq -1(%rbx), %rax
	cmpq 8(%rcx), %rax
	jae .L0_81
	movq 16(%rcx,%rax,8), %rax
	testq %rax, %rax
	je .L0_83
	movq 24(%rax), %rax
	testq %rax, %rax
	je .L0_85
	movq 8(%rax), %rdi
	call tiger_print
	jmp .L0_15
.L0_14:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2424, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_17
	movq 56(%rsp), %rax
	testq %rax, %rax
	je .L0_87
	movq 16(%rax), %rcx
	testq %rcx, %rcx
	je .L0_89
	movq %rbx, %rax
	cqto
	cmpq $-1, %rcx
	je .L0_91
	idivq %rcx
.L0_92:
	movq %rax, %rdi
	call tiger_print_int
	jmp .L0_15
.L0_17:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2544, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_19
	movq (%rsp), %rax
	cmpq 8(%rax), %rbx
	jae .L0_93
	movq (%rsp), %rax
	movq 16(%rax,%rbx,8), %rdi
	call tiger_print_int
	jmp .L0_15
.L0_19:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2400, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_21
	imulq $10, %rbx, %rdi
	movabsq $35<<32|44, %rsi
	call tiger_chr
	movq %rax, %rdi
	call tiger_print
	jmp .L0_15
.L0_21:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2376, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_23
	movq 56(%rsp), %rax
	testq %rax, %rax
	je .L0_95
	movq 8(%rax), %rdi
	movabsq $35<<32|45, %rcx
	movq %rbx, %rsi
	movl $1, %edx
	call tiger_substring
.L0_97_return:
	movq %rax, %rdi
	call tiger_print
	jmp .L0_15
.L0_23:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2784, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_25
	movq 56(%rsp), %rax
	testq %rax, %rax
	je .L0_99
	movq 8(%rax), %rdi
	movabsq $35<<32|46, %rcx
	xorl %esi, %esi
	movq %rbx, %rdx
	call tiger_substring
.L0_101_return:
	movq %rax, %rdi
	call tiger_print
	jmp .L0_15
.L0_25:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2352, %esi
	call tiger_streq
	testq %rax, %rax
	je .L0_27
	movq %rbx, %rdi
	negq %rdi
	movabsq $42<<32|47, %rdx
	xorl %esi, %esi
	call tiger_new_int_array
.L0_103_return:
	cmpq $0, 8(%rax)
	jbe .L0_105
	movq 16(%rax), %rdi
	call tiger_print_int
	jmp .L0_15
.L0_27:
	movq 24(%rsp), %rdi
	movl $tiger_short_strings+2904, %esi
	call tiger_streq
	testq %rax, %rax
	jne .L0_28
.L0_15:
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	addq $72, %rsp
	ret
.L0_28:
	movq %rbx, %rdi
	call tiger_exit
.L0_35:
	call tiger_allocate_slow
.L0_35_return:
	jmp .L0_36
.L0_45:
	movq 8(%rsi), %rdx
	movq %rax, %rsi
	movabsq $21<<32|30, %rdi
	call tiger_fail_index
.L0_47:
	movq 8(%rax), %rsi
	xchgq %rsi, %rdx
	movabsq $30<<32|31, %rdi
	call tiger_fail_index
.L0_49:
	movq 8(%rdx), %rdx
	movq %rax, %rsi
	movabsq $30<<32|32, %rdi
	call tiger_fail_index
.L0_51:
	movq 8(%rsi), %rdx
	movq %rax, %rsi
	movabsq $41<<32|32, %rdi
	call tiger_fail_index
.L0_53:
	movq 8(%rax), %rdx
	movq $0, %rsi
	movabsq $17<<32|33, %rdi
	call tiger_fail_index
.L0_55:
	movq 8(%rax), %rdx
	movq %rcx, %rsi
	movabsq $27<<32|33, %rdi
	call tiger_fail_index
.L0_57:
	movq 8(%rcx), %rdx
	movq %rax, %rsi
	movabsq $22<<32|34, %rdi
	call tiger_fail_index
.L0_59:
	movabsq $29<<32|34, %rdi
	call tiger_fail_nil
.L0_63:
	movq 8(%rax), %rdx
	movq $12, %rsi
	movabsq $24<<32|35, %rdi
	call tiger_fail_index
.L0_65:
	movabsq $28<<32|35, %rdi
	call tiger_fail_nil
.L0_69:
	movabsq $24<<32|36, %rdi
	call tiger_fail_nil
.L0_71:
	movabsq $35<<32|36, %rdi
	call tiger_fail_nil
.L0_73:
	movabsq $40<<32|36, %rdi
	call tiger_fail_nil
.L0_75:
	movq 8(%rax), %rdx
	movq $17, %rsi
	movabsq $70<<32|36, %rdi
	call tiger_fail_index
.L0_77:
	movabsq $74<<32|36, %rdi
	call tiger_fail_nil
.L0_79:
	movabsq $36<<32|37, %rdi
	call tiger_fail_nil
.L0_81:
	movq 8(%rcx), %rdx
	movq %rax, %rsi
	movabsq $35<<32|41, %rdi
	call tiger_fail_index
.L0_83:
	movabsq $42<<32|41, %rdi
	call tiger_fail_nil
.L0_85:
	movabsq $47<<32|41, %rdi
	call tiger_fail_nil
.L0_87:
	movabsq $47<<32|42, %rdi
	call tiger_fail_nil
.L0_89:
	movabsq $41<<32|42, %rdi
	call tiger_fail_division
.L0_91:
	negq %rax
	xorl %edx, %edx
	jmp .L0_92
.L0_93:
	movq 8(%rax), %rdx
	movq %rbx, %rsi
	movabsq $43<<32|43, %rdi
	call tiger_fail_index
.L0_95:
	movabsq $49<<32|45, %rdi
	call tiger_fail_nil
.L0_99:
	movabsq $49<<32|46, %rdi
	call tiger_fail_nil
.L0_105:
	movq 8(%rax), %rdx
	movq $0, %rsi
	movabsq $70<<32|47, %rdi
	call tiger_fail_index
	.size main, .-main
	.section .rodata.frame_maps
	.long .L0_33_return, 72, 0, 0, 2
	.long 24, 1
	.long 48, 2
	.long .L0_35_return, 72, 8, 0, 2
	.long 24, 1
	.long 48, 2
	.long .L0_37_return, 72, 0, 0, 2
	.long 16, 2
	.long 48, 2
	.long .L0_39_return, 72, 0, 0, 2
	.long 8, 3
	.long 48, 2
	.long .L0_41_return, 72, 0, 0, 2
	.long 0, 4
	.long 48, 2
	.long .L0_43_return, 72, 0, 0, 2
	.long 0, 4
	.long 48, 2
	.long .L0_61_return, 72, 0, 0, 3
	.long 0, 1
	.long 16, 2
	.long 48, 2
	.long .L0_67_return, 72, 0, 0, 3
	.long 0, 1
	.long 16, 2
	.long 48, 2
	.long .L0_97_return, 72, 0, 0, 1
	.long 48, 2
	.long .L0_101_return, 72, 0, 0, 1
	.long 48, 2
	.long .L0_103_return, 72, 0, 0, 1
	.long 48, 2

	.text
	.type build, @function
build:
	subq $40, %rsp
	movq $0, 24(%rsp)
	movq %rbx, 16(%rsp)
	movq %rsi, %rbx
	movq %rdx, 8(%rsp)
	movq %rdi, 32(%rsp)
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_4
.L1_5:
	movq $.Llayout1.list, -32(%r15)
	movq 8(%rsp), %rax
	movq %rax, -24(%r15)
	movq %rbx, -16(%r15)
	movq %rcx, -8(%r15)
	leaq -32(%r15), %rax
	movq %rax, 24(%rsp)
	leaq 40(%rsp), %rdi
	movl $11, %esi
	call mark
.L1_6_return:
	testq %rbx, %rbx
	jne .L1_1
	movq 24(%rsp), %rax
	jmp .L1_2
.L1_1:
	movq 24(%rsp), %rax
	testq %rax, %rax
	je .L1_8
	movq 8(%rax), %rax
	movq %rax, (%rsp)
	movq 32(%rsp), %rdi
	leaq -1(%rbx), %rsi
	movq 24(%rsp), %rcx
	movq 8(%rsp), %rdx
	call build
.L1_10_return:
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L1_12
.L1_13:
	movq $.Llayout1.list, -32(%r15)
	movq (%rsp), %rcx
	movq %rcx, -24(%r15)
	movq %rbx, -16(%r15)
	movq %rax, -8(%r15)
	leaq -32(%r15), %rax
.L1_2:
	movq 16(%rsp), %rbx
	addq $40, %rsp
	ret
.L1_4:
	call tiger_allocate_slow
.L1_4_return:
	jmp .L1_5
.L1_8:
	movabsq $48<<32|19, %rdi
	call tiger_fail_nil
.L1_12:
	call tiger_allocate_slow
.L1_12_return:
	jmp .L1_13
	.size build, .-build
	.section .rodata.frame_maps
	.long .L1_4_return, 40, 32, 2, 2
	.long 8, 1
	.long 24, 1
	.long .L1_6_return, 40, 0, 0, 2
	.long 8, 1
	.long 24, 1
	.long .L1_10_return, 40, 0, 0, 2
	.long 0, 1
	.long 24, 1
	.long .L1_12_return, 40, 32, 1, 2
	.long 0, 1
	.long 24, 1

	.text
	.type mark, @function
mark:
	subq $32, %rsp
	movq %rbx, 24(%rsp)
	movq %rbp, 16(%rsp)
	movq %rdi, %rbx
	movq %rsi, %rbp
	movq -16(%rbx), %rax
	testq %rax, %rax
	je .L2_3
	movq %rax, 8(%rsp)
	movq -16(%rbx), %rax
	testq %rax, %rax
	je .L2_5
	movq 8(%rax), %rax
	movq %rax, (%rsp)
	movq %rbp, %rdi
	call tiger_itoa
.L2_7_return:
	movq (%rsp), %rdi
	movq %rax, %rsi
	call tiger_concat
.L2_9_return:
	movq 8(%rsp), %rcx
	movq %rax, 8(%rcx)
	movq %rax, %rcx
	movq 8(%rsp), %rax
	subq tiger_nursery_start(%rip), %rcx
	cmpq tiger_nursery_bytes(%rip), %rcx
	jb .L2_11
.L2_12:
	cmpq $10, %rbp
	jle .L2_1
	leaq -1(%rbp), %rsi
	movq %rbx, %rdi
	call mark
.L2_13_return:
.L2_1:
	movq 24(%rsp), %rbx
	movq 16(%rsp), %rbp
	addq $32, %rsp
	ret
.L2_3:
	movabsq $16<<32|17, %rdi
	call tiger_fail_nil
.L2_5:
	movabsq $36<<32|17, %rdi
	call tiger_fail_nil
.L2_11:
	leaq 8(%rax), %rcx
	subq tiger_nursery_start(%rip), %rcx
	cmpq tiger_nursery_bytes(%rip), %rcx
	jb .L2_12
	addq tiger_nursery_start(%rip), %rcx
	pushq %rcx
	call tiger_remember
	jmp .L2_12
	.size mark, .-mark
	.section .rodata.frame_maps
	.long .L2_7_return, 32, 0, 0, 1
	.long 0, 2
	.long .L2_9_return, 32, 0, 0, 1
	.long 8, 1
	.long .L2_13_return, 32, 0, 0, 0

	.text
	.type total, @function
total:
	subq $24, %rsp
	movq %rbx, 16(%rsp)
	movq %rbp, 8(%rsp)
	movq %r12, (%rsp)
	movq %rdi, %rbp
	movq %rsi, %r12
	testq %r12, %r12
	jne .L3_1
	xorl %eax, %eax
	jmp .L3_2
.L3_1:
	testq %r12, %r12
	je .L3_4
	movq 16(%r12), %rbx
	testq %r12, %r12
	je .L3_6
	movq 8(%r12), %rdi
	call tiger_size
	addq %rax, %rbx
	testq %r12, %r12
	je .L3_8
	movq 24(%r12), %rsi
	movq %rbp, %rdi
	call total
	addq %rbx, %rax
.L3_2:
	movq 16(%rsp), %rbx
	movq 8(%rsp), %rbp
	movq (%rsp), %r12
	addq $24, %rsp
	ret
.L3_4:
	movabsq $58<<32|21, %rdi
	call tiger_fail_nil
.L3_6:
	movabsq $74<<32|21, %rdi
	call tiger_fail_nil
.L3_8:
	movabsq $90<<32|21, %rdi
	call tiger_fail_nil
	.size total, .-total

	.text
	.type keep, @function
keep:
	subq $16, %rsp
	movq %rbx, 8(%rsp)
	movq %rbp, (%rsp)
	movq %rdi, %rbx
	movq %rsi, %rbp
	testq %rbp, %rbp
	jl .L4_1
	movq %rbp, %rdi
	call tiger_itoa
.L4_3_return:
	addq $32, %r15
	cmpq tiger_nursery_limit(%rip), %r15
	ja .L4_5
.L4_6:
	movq $.Llayout1.list, -32(%r15)
	movq %rax, -24(%r15)
	movq %rbp, -16(%r15)
	movq -16(%rbx), %rax
	movq %rax, -8(%r15)
	leaq -32(%r15), %rax
	movq %rax, -16(%rbx)
	movq -24(%rbx), %rcx
	cmpq 8(%rcx), %rbp
	jae .L4_7
	movq -16(%rbx), %rax
	movq %rax, 16(%rcx,%rbp,8)
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L4_9
.L4_10:
	leaq -1(%rbp), %rsi
	movq %rbx, %rdi
	call keep
.L4_11_return:
.L4_1:
	movq 8(%rsp), %rbx
	movq (%rsp), %rbp
	addq $16, %rsp
	ret
.L4_5:
	call tiger_allocate_slow
.L4_5_return:
	jmp .L4_6
.L4_7:
	movq 8(%rcx), %rdx
	movq %rbp, %rsi
	movabsq $81<<32|23, %rdi
	call tiger_fail_index
.L4_9:
	leaq 16(%rcx,%rbp,8), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L4_10
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	call tiger_remember
	jmp .L4_10
	.size keep, .-keep
	.section .rodata.frame_maps
	.long .L4_3_return, 16, 0, 0, 0
	.long .L4_5_return, 16, 32, 1, 0
	.long .L4_11_return, 16, 0, 0, 0

	.bss
	.balign 8
.Lstatics:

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
.Llayout0.empty:
	.long 0, 8, 0
	.balign 8
.Llayout1.list:
	.long 0, 32, 2, 8, 24
	.balign 8
	.globl tiger_program
tiger_program:
	.quad main, .Lsource_name, .Lframe_maps, 21, .Lstatics, 0
.Lsource_name:
	.string "whole.tig"
	.section .note.GNU-stack,"",@progbits
