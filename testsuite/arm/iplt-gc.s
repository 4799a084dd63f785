@ Calls add10 from main, and add3 only from a section that nothing uses.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	b	add10

	.section .text.dead, "ax", %progbits
	.arm
	.type	dead, %function
dead:
	b	add3
