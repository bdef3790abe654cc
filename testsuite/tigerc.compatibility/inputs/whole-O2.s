	.file "whole.tig"
	.section .rodata.frame_maps,"a"
	.balign 4
.Lframe_maps:

	.section .text.tiger.keep,"ax",@progbits
	.p2align 4
	.type keep, @function
keep:
	movq .Lstatic0.kept(%rip), %rax
	testq %rdi, %rdi
	jl .L4_5
	subq $16, %rsp
	movq %rbx, 8(%rsp)
	movq %rax, (%rsp)
	movq %rdi, %rbx
	jmp .L4_2
	.p2align 4
	.p2align 6,,63
.L4_3:
	movq %rax, (%rsp)
.L4_2:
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
	addq $-1, %rbx
	testq %rbx, %rbx
	jge .L4_3
	movq %rax, .Lstatic0.kept(%rip)
	movq 8(%rsp), %rbx
	addq $16, %rsp
	ret
.L4_5:
	movq %rax, .Lstatic0.kept(%rip)
	ret
.L4_8:
	call tiger_allocate_slow
.L4_8_return:
	jmp .L4_9
.L4_10:
	movq 8(%rdx), %rdx
	movq %rbx, %rsi
	movabsq $81<<32|23, %rdi
	call tiger_fail_index
.L4_12:
	leaq 16(%rdx,%rbx,8), %rcx
	subq tiger_nursery_start(%rip), %rcx
	cmpq tiger_nursery_bytes(%rip), %rcx
	jb .L4_13
	addq tiger_nursery_start(%rip), %rcx
	pushq %rcx
	call tiger_remember
	jmp .L4_13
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
	subq $88, %rsp
	movq %rbx, 80(%rsp)
	movq %rbp, 72(%rsp)
	movq %r12, 64(%rsp)
	movq %rdi, %r12
	movq %rsi, 56(%rsp)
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
	movl $11, %ebx
	jmp .L1_1
	.p2align 4
	.p2align 6,,63
.L1_2:
	addq $-1, %rbx
.L1_1:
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
	testq %r12, %r12
	jne .L1_5
	movq %rcx, %rax
	movq 80(%rsp), %rbx
	movq 72(%rsp), %rbp
	movq 64(%rsp), %r12
	addq $88, %rsp
	ret
.L1_5:
	leaq -1(%r12), %rbp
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
	movl $11, %ebx
	jmp .L1_6
	.p2align 4
	.p2align 6,,63
.L1_7:
	addq $-1, %rbx
.L1_6:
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
	testq %rbp, %rbp
	je .L1_23
	leaq -2(%r12), %rax
	movq %rax, 48(%rsp)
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
	movl $11, %ebx
	jmp .L1_11
	.p2align 4
	.p2align 6,,63
.L1_12:
	addq $-1, %rbx
.L1_11:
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
	movq 48(%rsp), %rax
	testq %rax, %rax
	je .L1_22
	leaq -3(%r12), %rax
	movq %rax, 24(%rsp)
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
	movl $11, %ebx
	jmp .L1_16
	.p2align 4
	.p2align 6,,63
.L1_17:
	addq $-1, %rbx
.L1_16:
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
	movq 24(%rsp), %rax
	testq %rax, %rax
	je .L1_21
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
	movq 72(%rsp), %rbp
	movq 64(%rsp), %r12
	addq $88, %rsp
	ret
.L1_24:
	call tiger_allocate_slow
.L1_24_return:
	jmp .L1_25
.L1_30:
	leaq 8(%rcx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_31
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	call tiger_remember
	jmp .L1_31
.L1_32:
	call tiger_allocate_slow
.L1_32_return:
	jmp .L1_33
.L1_38:
	leaq 8(%rcx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_39
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	call tiger_remember
	jmp .L1_39
.L1_40:
	call tiger_allocate_slow
.L1_40_return:
	jmp .L1_41
.L1_46:
	leaq 8(%rcx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_47
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	call tiger_remember
	jmp .L1_47
.L1_48:
	call tiger_allocate_slow
.L1_48_return:
	jmp .L1_49
.L1_54:
	leaq 8(%rdx), %rax
	subq tiger_nursery_start(%rip), %rax
	cmpq tiger_nursery_bytes(%rip), %rax
	jb .L1_55
	addq tiger_nursery_start(%rip), %rax
	pushq %rax
	call tiger_remember
	jmp .L1_55
.L1_58:
	call tiger_allocate_slow
.L1_58_return:
	jmp .L1_59
.L1_60:
	call tiger_allocate_slow
.L1_60_return:
	jmp .L1_61
.L1_62:
	call tiger_allocate_slow
.L1_62_return:
	jmp .L1_63
.L1_64:
	call tiger_allocate_slow
.L1_64_return:
	jmp .L1_65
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
	testq %rdi, %rdi
	jne .L3_2
	xorl %eax, %eax
	ret
.L3_2:
	movq 8(%rdi), %rax
	movq 8(%rax), %rax
	addq 16(%rdi), %rax
	movq 24(%rdi), %rdx
	testq %rdx, %rdx
	jne .L3_4
	ret
.L3_4:
	movq 8(%rdx), %rcx
	movq 8(%rcx), %rdi
	addq 16(%rdx), %rdi
	movq 24(%rdx), %rdx
	xorl %ecx, %ecx
	testq %rdx, %rdx
	jne .L3_6
	subq $32, %rsp
	movq %rbx, 24(%rsp)
	movq %rbp, 16(%rsp)
	movq %rax, %rbx
	movq %rdi, %rbp
	jmp .L3_10
.L3_6:
	movq 8(%rdx), %rcx
	movq 8(%rcx), %rsi
	addq 16(%rdx), %rsi
	movq 24(%rdx), %rdx
	xorl %ecx, %ecx
	testq %rdx, %rdx
	jne .L3_8
	subq $32, %rsp
	movq %rbx, 24(%rsp)
	movq %rbp, 16(%rsp)
	movq %rax, %rbx
	movq %rdi, %rbp
	movq %rsi, 8(%rsp)
	jmp .L3_9
.L3_8:
	subq $32, %rsp
	movq %rbx, 24(%rsp)
	movq %rbp, 16(%rsp)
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
	movq 8(%rsp), %rax
	addq %rax, %rcx
.L3_10:
	leaq (%rbp,%rcx,1), %rax
	addq %rbx, %rax
	movq 24(%rsp), %rbx
	movq 16(%rsp), %rbp
	addq $32, %rsp
	ret
	.size total, .-total

	.section .text.tiger.main,"ax",@progbits
	.p2align 4
	.type main, @function
main:
	subq $48, %rsp
	movq %rbx, 40(%rsp)
	movq %rbp, 32(%rsp)
	movq %r12, 24(%rsp)
	call tiger_getchar
	movq %rax, 16(%rsp)
	movq 8(%rax), %rcx
	addq $39, %rcx
	movl $40, %ebx
	cmpq $tiger_short_strings, %rax
	cmovne %rcx, %rbx
	movq $0, .Lstatic0.kept(%rip)
	movabsq $16<<32|10, %rdx
	movq %rbx, %rdi
	xorl %esi, %esi
	call tiger_new_pointer_array
.L0_35_return:
	movq %rax, .Lstatic1.table(%rip)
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
	leaq -1(%rbx), %rbp
	movq %rbp, %rdi
	call keep
.L0_41_return:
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
	testq %rbp, %rbp
	jle .L0_5
	cmpq $16, %rbp
	jl .L0_5
	leaq 1(%rbp), %rdx
	movq 8(%rsp), %rdi
	xorl %esi, %esi
	movq %rbx, %rcx
	call tiger_fill_elements
	jmp .L0_9
.L0_5:
	xorl %eax, %eax
	movq 8(%rsp), %rcx
	jmp .L0_6
	.p2align 4
	.p2align 6,,20
.L0_7:
	addq $1, %rax
.L0_6:
	movq %rbx, 16(%rcx,%rax,8)
	cmpq %rbp, %rax
	jl .L0_7
.L0_9:
	cmpq $1, %rbp
	jle .L0_14
	leaq -1(%rbp), %rax
	cmpq $16, %rax
	jl .L0_14
	leaq 1(%rax), %rdx
	movq (%rsp), %rdi
	movl $1, %esi
	movq 8(%rsp), %rcx
	movl $1, %r8d
	call tiger_copy_elements
	jmp .L0_18
.L0_14:
	movl $1, %eax
	movq (%rsp), %rcx
	movq 8(%rsp), %rdx
	jmp .L0_15
	.p2align 4
	.p2align 6,,25
.L0_16:
	addq $1, %rax
.L0_15:
	movq 16(%rdx,%rax,8), %rsi
	movq %rsi, 16(%rcx,%rax,8)
	cmpq %rbp, %rax
	jl .L0_16
.L0_18:
	movq (%rsp), %rax
	movq 16(%rax), %rdi
	addq 16(%rax,%rbp,8), %rdi
	call tiger_print_int
	movl $tiger_short_strings+792, %edi
	call tiger_print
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
	movl $tiger_short_strings, %edi
	call tiger_println
	call tiger_flush
	movl $.Lstring3, %edi
	call tiger_print_err
	movq 16(%rsp), %rax
	cmpq $tiger_short_strings+2664, %rax
	jne .L0_20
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
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_20:
	cmpq $tiger_short_strings+2424, %rax
	jne .L0_22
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
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_22:
	cmpq $tiger_short_strings+2544, %rax
	jne .L0_24
	cmpq %rbx, %rbx
	jae .L0_83
	movq (%rsp), %rax
	movq 16(%rax,%rbx,8), %rdi
	call tiger_print_int
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_24:
	cmpq $tiger_short_strings+2400, %rax
	jne .L0_26
	imulq $10, %rbx, %rax
	cmpq $256, %rax
	jae .L0_85
	leaq (%rax,%rax,2), %rax
	leaq tiger_short_strings+24(,%rax,8), %rdi
	call tiger_print
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_26:
	cmpq $tiger_short_strings+2376, %rax
	jne .L0_28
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
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_28:
	cmpq $tiger_short_strings+2784, %rax
	jne .L0_30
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
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_30:
	cmpq $tiger_short_strings+2352, %rax
	jne .L0_32
	movq %rbx, %rbp
	negq %rbp
	movabsq $42<<32|47, %rdx
	movq %rbp, %rdi
	xorl %esi, %esi
	call tiger_new_int_array
.L0_95_return:
	cmpq $0, %rbp
	jbe .L0_97
	movq 16(%rax), %rdi
	call tiger_print_int
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_32:
	cmpq $tiger_short_strings+2904, %rax
	je .L0_33
	leaq 2(%rbx), %rax
	movq 40(%rsp), %rbx
	movq 32(%rsp), %rbp
	movq 24(%rsp), %r12
	addq $48, %rsp
	ret
.L0_33:
	movq %rbx, %rdi
	call tiger_exit
.L0_45:
	movq 8(%rcx), %rdx
	movq %rax, %rsi
	movabsq $21<<32|30, %rdi
	call tiger_fail_index
.L0_47:
	movq 8(%rax), %rdx
	movq %rbp, %rsi
	movabsq $22<<32|34, %rdi
	call tiger_fail_index
.L0_49:
	movabsq $29<<32|34, %rdi
	call tiger_fail_nil
.L0_51:
	movq $256, %rdx
	movq %rcx, %rsi
	movabsq $9<<32|34, %rdi
	call tiger_fail_chr
.L0_55:
	movq 8(%rax), %rdx
	movq $12, %rsi
	movabsq $24<<32|35, %rdi
	call tiger_fail_index
.L0_57:
	movabsq $28<<32|35, %rdi
	call tiger_fail_nil
.L0_59:
	movq 8(%rcx), %rsi
	xchgq %rsi, %rdx
	movabsq $9<<32|35, %rdi
	call tiger_fail_byte
.L0_61:
	movabsq $24<<32|36, %rdi
	call tiger_fail_nil
.L0_63:
	movabsq $40<<32|36, %rdi
	call tiger_fail_nil
.L0_65:
	movq 8(%rax), %rdx
	movq $17, %rsi
	movabsq $70<<32|36, %rdi
	call tiger_fail_index
.L0_67:
	movabsq $74<<32|36, %rdi
	call tiger_fail_nil
.L0_69:
	movabsq $36<<32|37, %rdi
	call tiger_fail_nil
.L0_71:
	movq 8(%rax), %rdx
	movq %rbp, %rsi
	movabsq $35<<32|41, %rdi
	call tiger_fail_index
.L0_73:
	movabsq $42<<32|41, %rdi
	call tiger_fail_nil
.L0_75:
	movabsq $47<<32|41, %rdi
	call tiger_fail_nil
.L0_77:
	movabsq $47<<32|42, %rdi
	call tiger_fail_nil
.L0_79:
	movabsq $41<<32|42, %rdi
	call tiger_fail_division
.L0_81:
	negq %rax
	xorl %edx, %edx
	jmp .L0_82
.L0_83:
	movq %rbx, %rdx
	movq %rbx, %rsi
	movabsq $43<<32|43, %rdi
	call tiger_fail_index
.L0_85:
	movq $256, %rdx
	movq %rax, %rsi
	movabsq $35<<32|44, %rdi
	call tiger_fail_chr
.L0_87:
	movabsq $49<<32|45, %rdi
	call tiger_fail_nil
.L0_89:
	movq 8(%rax), %rdx
	movq %rbx, %rsi
	movabsq $35<<32|45, %rdi
	call tiger_fail_byte
.L0_91:
	movabsq $49<<32|46, %rdi
	call tiger_fail_nil
.L0_97:
	movq %rbp, %rdx
	movq $0, %rsi
	movabsq $70<<32|47, %rdi
	call tiger_fail_index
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
