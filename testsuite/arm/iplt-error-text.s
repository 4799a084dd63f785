@ Keeps an IFUNC's address in read-only code.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	ldr	r1, .Laddress
	bx	r1
.Laddress:
	.word	add3
