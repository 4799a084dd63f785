/* Applies the IRELATIVE relocations, as a static program's start-up code must. */
	.include "../abi/portable.inc"
	begin_program
	mov $__rela_iplt_start, %ebx
.Lnext:
	cmp $__rela_iplt_end, %rbx
	jae .Ldone
	mov 8(%rbx), %eax
	expect 37
	call *16(%rbx)
	mov (%rbx), %rdx
	mov %rax, (%rdx)
	add $24, %rbx
	jmp .Lnext
.Ldone:
	call selected
	expect 7
	end_program
