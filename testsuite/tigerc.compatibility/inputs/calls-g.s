	.file "calls.tig"
	.section .rodata.frame_maps,"a"
	.balign 4
.Lframe_maps:
	.file 1 "calls.tig"

	.section .text.tiger.2,"ax",@progbits
	.p2align 4
	.type down, @function
down:
	.cfi_startproc
.Ldebug1:
	.loc 1 3 is_stmt 1 prologue_end
	testq %rdi, %rdi
	jne .L2_2
	.loc 1 3 is_stmt 1
	call tiger_getchar
	movq 8(%rax), %rcx
.Ldebug2:
	.loc 1 1 is_stmt 1
	testq %rcx, %rcx
	je .L2_11
.Ldebug3:
	.loc 1 3 is_stmt 1
	movl $1, %eax
	cqto
	cmpq $-1, %rcx
	je .L2_13
	idivq %rcx
.L2_14:
	addq $1, %rax
	ret
.L2_2:
.Ldebug4:
	.loc 1 3 is_stmt 1
	cmpq $1, %rdi
	jne .L2_4
	.loc 1 3 is_stmt 1
	call tiger_getchar
	movq 8(%rax), %rcx
.Ldebug5:
	.loc 1 1 is_stmt 1
	testq %rcx, %rcx
	je .L2_15
.Ldebug6:
	.loc 1 3 is_stmt 1
	movl $1, %eax
	cqto
	cmpq $-1, %rcx
	je .L2_17
	idivq %rcx
.L2_18:
	addq $1, %rax
	addq %rax, %rax
	ret
.L2_4:
.Ldebug7:
	.loc 1 3 is_stmt 1
	cmpq $2, %rdi
	jne .L2_6
	.loc 1 3 is_stmt 1
	call tiger_getchar
	movq 8(%rax), %rcx
.Ldebug8:
	.loc 1 1 is_stmt 1
	testq %rcx, %rcx
	je .L2_19
.Ldebug9:
	.loc 1 3 is_stmt 1
	movl $1, %eax
	cqto
	cmpq $-1, %rcx
	je .L2_21
	idivq %rcx
.L2_22:
	addq $1, %rax
	jmp .L2_10
.L2_6:
.Ldebug10:
	.loc 1 3 is_stmt 1
	cmpq $3, %rdi
	jne .L2_8
	.loc 1 3 is_stmt 1
	call tiger_getchar
	movq 8(%rax), %rcx
.Ldebug11:
	.loc 1 1 is_stmt 1
	testq %rcx, %rcx
	je .L2_23
.Ldebug12:
	.loc 1 3 is_stmt 1
	movl $1, %eax
	cqto
	cmpq $-1, %rcx
	je .L2_25
	idivq %rcx
.L2_26:
	addq $1, %rax
	jmp .L2_9
.L2_8:
.Ldebug13:
	.loc 1 4 is_stmt 1
	addq $-4, %rdi
	call down
	addq %rax, %rax
.L2_9:
.Ldebug14:
	.loc 1 4 is_stmt 1
	addq %rax, %rax
.L2_10:
.Ldebug15:
	.loc 1 3 is_stmt 1
	leaq (,%rax,4), %rax
	ret
.L2_11:
.Ldebug16:
	.loc 1 1 is_stmt 0
	movabsq $37<<32|1, %rdi
	call tiger_fail_division
	ud2
.L2_13:
.Ldebug17:
	.loc 1 3 is_stmt 0
	negq %rax
	xorl %edx, %edx
	jmp .L2_14
.L2_15:
.Ldebug18:
	.loc 1 1 is_stmt 0
	movabsq $37<<32|1, %rdi
	call tiger_fail_division
	ud2
.L2_17:
.Ldebug19:
	.loc 1 3 is_stmt 0
	negq %rax
	xorl %edx, %edx
	jmp .L2_18
.L2_19:
.Ldebug20:
	.loc 1 1 is_stmt 0
	movabsq $37<<32|1, %rdi
	call tiger_fail_division
	ud2
.L2_21:
.Ldebug21:
	.loc 1 3 is_stmt 0
	negq %rax
	xorl %edx, %edx
	jmp .L2_22
.L2_23:
.Ldebug22:
	.loc 1 1 is_stmt 0
	movabsq $37<<32|1, %rdi
	call tiger_fail_division
	ud2
.L2_25:
.Ldebug23:
	.loc 1 3 is_stmt 0
	negq %rax
	xorl %edx, %edx
	jmp .L2_26
.Ldebug24:
	.cfi_endproc
	.size down, .-down

	.section .text.tiger.0,"ax",@progbits
	.p2align 4
	.type main, @function
main:
	.cfi_startproc
.Ldebug25:
	.loc 1 5 is_stmt 1 prologue_end
	movl $5, %edi
	call down
	movq %rax, %rdi
	call tiger_print_int
	xorl %eax, %eax
	ret
.Ldebug26:
	.cfi_endproc
	.size main, .-main

	.bss
	.balign 8
.Lstatics:

	.section .rodata
	.balign 8
	.globl tiger_program
tiger_program:
	.quad main, .Lsource_name, .Lframe_maps, 0, .Lstatics, 0
.Lsource_name:
	.string "calls.tig"
	.section .note.GNU-stack,"",@progbits

	.section .debug_line
.Ldebug_line:
	.section .debug_abbrev
.Ldebug_abbrev:
	.byte 1, 0x11, 1, 0x25, 0x8, 0x13, 0xb, 0x11, 0x1, 0x55, 0x17, 0x10, 0x17, 0x1b, 0x8, 0x3, 0x8, 0, 0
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
	.byte 14, 0x2e, 1, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x27, 0x19, 0x20, 0xb, 0, 0
	.byte 15, 0x2e, 1, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x27, 0x19, 0x20, 0xb, 0x49, 0x13, 0, 0
	.byte 16, 0x1d, 1, 0x31, 0x13, 0x58, 0xb, 0x59, 0xf, 0x55, 0x17, 0, 0
	.byte 17, 0x1d, 0, 0x31, 0x13, 0x58, 0xb, 0x59, 0xf, 0x55, 0x17, 0, 0
	.byte 18, 0x5, 0, 0x34, 0x19, 0x49, 0x13, 0, 0
	.byte 19, 0x5, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0x2, 0x17, 0, 0
	.byte 20, 0x5, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0, 0
	.byte 21, 0xb, 1, 0x55, 0x17, 0, 0
	.byte 22, 0xb, 1, 0, 0
	.byte 23, 0x34, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0x2, 0x18, 0, 0
	.byte 24, 0x34, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0x1c, 0xd, 0, 0
	.byte 25, 0x34, 0, 0x3, 0x8, 0x3a, 0xb, 0x3b, 0xf, 0x49, 0x13, 0, 0
	.byte 0
	.section .debug_ranges
.Ldebug_ranges:
	.quad .Ldebug25, .Ldebug26
	.quad .Ldebug1, .Ldebug24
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
	.string "."
	.string "calls.tig"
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
	.byte 10
	.string "main"
	.byte 1
	.uleb128 1
	.quad .Ldebug25
	.long .Ldebug26-.Ldebug25
	.byte 2f-1f
1:	.byte 0x9c, 0x30+8, 0x1c
2:
	.byte 22

	.byte 11
	.string "down"
	.byte 1
	.uleb128 2
	.quad .Ldebug1
	.long .Ldebug24-.Ldebug1
	.byte 2f-1f
1:	.byte 0x9c, 0x30+8, 0x1c
2:
	.long .Ltype_int-.Ldebug_unit
	.byte 19
	.string "n"
	.byte 1
	.uleb128 2
	.long .Ltype_int-.Ldebug_unit
	.long .Lparameter1
	.pushsection .debug_loc
.Lparameter1:
	.quad 0, 0
	.popsection
	.byte 17
	.long .Labstract1-.Ldebug_unit
	.byte 1
	.uleb128 3
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug2, .Ldebug3
	.quad .Ldebug16, .Ldebug17
	.quad 0, 0
	.popsection
	.byte 16
	.long .Labstract2-.Ldebug_unit
	.byte 1
	.uleb128 4
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug4, .Ldebug6
	.quad .Ldebug7, .Ldebug15
	.quad .Ldebug18, .Ldebug19
	.quad .Ldebug20, .Ldebug24
	.quad 0, 0
	.popsection
	.byte 17
	.long .Labstract1-.Ldebug_unit
	.byte 1
	.uleb128 3
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug5, .Ldebug6
	.quad .Ldebug18, .Ldebug19
	.quad 0, 0
	.popsection
	.byte 16
	.long .Labstract2-.Ldebug_unit
	.byte 1
	.uleb128 4
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug7, .Ldebug15
	.quad .Ldebug20, .Ldebug24
	.quad 0, 0
	.popsection
	.byte 17
	.long .Labstract1-.Ldebug_unit
	.byte 1
	.uleb128 3
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug8, .Ldebug9
	.quad .Ldebug20, .Ldebug21
	.quad 0, 0
	.popsection
	.byte 16
	.long .Labstract2-.Ldebug_unit
	.byte 1
	.uleb128 4
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug10, .Ldebug14
	.quad .Ldebug22, .Ldebug24
	.quad 0, 0
	.popsection
	.byte 17
	.long .Labstract1-.Ldebug_unit
	.byte 1
	.uleb128 3
	.long 1f
	.pushsection .debug_ranges
1:	.quad .Ldebug11, .Ldebug12
	.quad .Ldebug22, .Ldebug23
	.quad 0, 0
	.popsection
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
	.byte 0
.Labstract1:
	.byte 15
	.string "share"
	.byte 1
	.uleb128 1
	.byte 1
	.long .Ltype_int-.Ldebug_unit
	.byte 20
	.string "n"
	.byte 1
	.uleb128 1
	.long .Ltype_int-.Ldebug_unit
	.byte 0
.Labstract2:
	.byte 15
	.string "down"
	.byte 1
	.uleb128 2
	.byte 1
	.long .Ltype_int-.Ldebug_unit
	.byte 20
	.string "n"
	.byte 1
	.uleb128 2
	.long .Ltype_int-.Ldebug_unit
	.byte 0
	.byte 0
.Ldebug_end:
	.section .debug_aranges
	.long 1f-.-4
	.short 2
	.long .Ldebug_unit
	.byte 8, 0
	.long 0
	.quad .Ldebug25, .Ldebug26-.Ldebug25
	.quad .Ldebug1, .Ldebug24-.Ldebug1
	.quad 0, 0
1:
	.section .rodata
	.balign 4
	.globl tiger_code
tiger_code:
	.long .Ldebug26, 24
	.long .Ldebug1, 0, .Lfunction_name2, .Lsource_name, 3, 0
	.long .Ldebug2, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call1
	.long .Ldebug3, 0, .Lfunction_name2, .Lsource_name, 3, 0
	.long .Ldebug4, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call2
	.long .Ldebug5, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call3
	.long .Ldebug6, 0, .Lfunction_name2, .Lsource_name, 3, 0
	.long .Ldebug7, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call4
	.long .Ldebug8, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call5
	.long .Ldebug9, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call4
	.long .Ldebug10, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call6
	.long .Ldebug11, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call7
	.long .Ldebug12, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call6
	.long .Ldebug13, 0, .Lfunction_name2, .Lsource_name, 4, .Linlined_call6
	.long .Ldebug14, 0, .Lfunction_name2, .Lsource_name, 4, .Linlined_call4
	.long .Ldebug15, 0, .Lfunction_name2, .Lsource_name, 3, 0
	.long .Ldebug16, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call1
	.long .Ldebug17, 0, .Lfunction_name2, .Lsource_name, 3, 0
	.long .Ldebug18, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call3
	.long .Ldebug19, 0, .Lfunction_name2, .Lsource_name, 3, 0
	.long .Ldebug20, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call5
	.long .Ldebug21, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call4
	.long .Ldebug22, 0, .Lfunction_name1, .Lsource_name, 1, .Linlined_call7
	.long .Ldebug23, 0, .Lfunction_name2, .Lsource_name, 3, .Linlined_call6
	.long .Ldebug25, 0, .Lfunction_name0, .Lsource_name, 5, 0
.Linlined_call1:
	.long .Lfunction_name2, .Lsource_name, 3, 0
.Linlined_call2:
	.long .Lfunction_name2, .Lsource_name, 4, 0
.Linlined_call3:
	.long .Lfunction_name2, .Lsource_name, 3, .Linlined_call2
.Linlined_call4:
	.long .Lfunction_name2, .Lsource_name, 4, .Linlined_call2
.Linlined_call5:
	.long .Lfunction_name2, .Lsource_name, 3, .Linlined_call4
.Linlined_call6:
	.long .Lfunction_name2, .Lsource_name, 4, .Linlined_call4
.Linlined_call7:
	.long .Lfunction_name2, .Lsource_name, 3, .Linlined_call6
.Lfunction_name0:
	.string "main"
.Lfunction_name1:
	.string "share"
.Lfunction_name2:
	.string "down"
