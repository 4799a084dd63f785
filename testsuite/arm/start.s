@ Start-up code for static programs. It applies the IRELATIVE relocations, calls main with
@ r0 = 0 and exits with main's result. A result above 255 becomes 255, so that a stray address
@ cannot pass for a small number; 254 means a relocation of another type. No test expects 1,
@ which is QEMU's own status for a program that it cannot load.
@
@ It is Thumb-1, which every architecture here has, and it stays out of .text, where the
@ tests count addresses.
	.syntax	unified
	.thumb
	.section .init, "ax", %progbits

	.equ	R_ARM_IRELATIVE, 160
	.equ	SYS_exit, 1

	.globl	_start
	.type	_start, %function
_start:
	ldr	r4, =__rel_iplt_start
	ldr	r5, =__rel_iplt_end
.Lnext:
	cmp	r4, r5
	beq	.Lrun
	ldmia	r4!, {r6, r7}		@ r_offset, r_info
	movs	r0, #254
	cmp	r7, #R_ARM_IRELATIVE
	bne	.Lexit
	ldr	r3, [r6]		@ REL keeps the resolver's address in the place itself
	bl	.Lcall_r3
	str	r0, [r6]
	b	.Lnext
.Lrun:
	movs	r0, #0
	ldr	r3, =main
	bl	.Lcall_r3
	cmp	r0, #255
	bls	.Lexit
	movs	r0, #255
.Lexit:
	movs	r7, #SYS_exit
	svc	#0
.Lcall_r3:
	bx	r3
	.ltorg
