@ Calls an IFUNC at an offset from the base of the GOT (R_ARM_GOTOFF32).
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	ldr	r4, .Lgot
.Lpc:
	add	r4, pc, r4
	ldr	r1, .Loffset
	add	r1, r4, r1
	blx	r1
	pop	{r4, pc}
.Lgot:
	.word	_GLOBAL_OFFSET_TABLE_ - (.Lpc + 8)
.Loffset:
	.word	add3(GOTOFF)
