@ Start-up code for a PIE without a dynamic linker. It applies the RELATIVE and IRELATIVE
@ relocations that the dynamic section lists, then behaves like start.s.
	.syntax	unified
	.arm
	.section .init, "ax", %progbits

	.equ	DT_PLTRELSZ, 2
	.equ	DT_REL, 17
	.equ	DT_RELSZ, 18
	.equ	DT_JMPREL, 23
	.equ	R_ARM_RELATIVE, 23
	.equ	R_ARM_IRELATIVE, 160
	.equ	SYS_exit, 1

@ Sets a register to a symbol's run-time address without a dynamic relocation.
	.macro	address_of register, symbol
	ldr	\register, 8f
7:	add	\register, pc, \register
	b	9f
8:	.word	\symbol - (7b + 8)
9:
	.endm

	.globl	_start
	.type	_start, %function
_start:
	@ The load bias, in r8, is how far .Lself has moved from the address that the linker
	@ stored in it.
	address_of r0, .Lself
	ldr	r1, [r0]
	sub	r8, r0, r1
	mov	r0, #DT_REL
	mov	r1, #DT_RELSZ
	bl	.Lapply
	mov	r0, #DT_JMPREL
	mov	r1, #DT_PLTRELSZ
	bl	.Lapply
	address_of r3, main
	mov	r0, #0
	blx	r3
	cmp	r0, #255
	movhi	r0, #255
.Lexit:
	mov	r7, #SYS_exit
	svc	#0

@ Applies the table whose address has the tag r0 and whose size has the tag r1, if there is one.
.Lapply:
	mov	r9, lr
	mov	r4, #0
	mov	r5, #0
	address_of r2, _DYNAMIC
.Lnext_tag:
	ldmia	r2!, {r6, r7}		@ d_tag, d_val
	cmp	r6, r0
	addeq	r4, r7, r8
	cmp	r6, r1
	moveq	r5, r7
	cmp	r6, #0
	bne	.Lnext_tag
.Lnext_relocation:
	subs	r5, r5, #8
	bxmi	r9
	ldmia	r4!, {r6, r7}		@ r_offset, r_info
	cmp	r7, #R_ARM_RELATIVE
	cmpne	r7, #R_ARM_IRELATIVE
	movne	r0, #254
	bne	.Lexit
	ldr	r0, [r6, r8]
	add	r0, r0, r8
	cmp	r7, #R_ARM_IRELATIVE
	blxeq	r0
	str	r0, [r6, r8]
	b	.Lnext_relocation

	.data
	.balign	4
.Lself:
	.word	.Lself
