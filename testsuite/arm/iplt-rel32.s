@ Finds a Thumb IFUNC's address from pc (R_ARM_REL32).
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	adr	r1, .Loffset
	ldr	r2, [r1]
	add	r1, r1, r2
	bx	r1
.Loffset:
	.word	add10 - .
