@ Calls far from Thumb code, 2 bytes into .text.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	far
	pop	{r4, pc}
