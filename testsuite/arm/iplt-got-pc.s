@ Calls an IFUNC through a GOT entry, found from pc (R_ARM_GOT_PREL).
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	ldr	r1, .Lentry
.Lpc:
	ldr	r1, [pc, r1]
	bx	r1
.Lentry:
	.word	add3(GOT_PREL) + (. - (.Lpc + 8))
