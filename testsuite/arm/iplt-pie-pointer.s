@ Calls an IFUNC through a pointer in .data, which it finds from pc.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	ldr	r1, .Loffset
.Lpc:
	ldr	r1, [pc, r1]
	bx	r1
.Loffset:
	.word	pointer - (.Lpc + 8)

	.data
	.balign	4
pointer:
	.word	add10
