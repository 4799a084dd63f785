@ Calls a Thumb IFUNC from Thumb code with blx.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	blx	add10
	pop	{r4, pc}
