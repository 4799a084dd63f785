@ Calls an IFUNC on a processor that has neither ARM state nor Thumb-2.
	.syntax	unified
	.thumb
	.globl	pick
	.thumb_func
	.type	pick, %gnu_indirect_function
pick:
	bx	lr

	.thumb
	.globl	main
	.type	main, %function
main:
	bl	pick
