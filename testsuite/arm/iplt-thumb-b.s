@ Tail-calls an IFUNC from Thumb code.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	b.w	add3
