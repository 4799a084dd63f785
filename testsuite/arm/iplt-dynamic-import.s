@ Calls a library's IFUNCs from Thumb code, by a call and by a tail call.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	pop	{r4, lr}
	b.w	add10
