@ Tail-calls a Thumb IFUNC from ARM code.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	b	add10
