@ Compares an IFUNC's address from the GOT with its absolute address, and calls it if they are
@ equal.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	ldr	r1, .Lentry
.Lpc:
	ldr	r1, [pc, r1]
	ldr	r2, .Laddress
	cmp	r1, r2
	bxeq	r1
	bx	lr
.Lentry:
	.word	add10(GOT_PREL) + (. - (.Lpc + 8))
.Laddress:
	.word	add10
