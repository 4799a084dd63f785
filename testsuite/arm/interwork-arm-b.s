@ Tail-calls a Thumb function from ARM code.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	b	thumb_add10
