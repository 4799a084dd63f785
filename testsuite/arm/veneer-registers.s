@ Passes r0 to r3 to a distant function, which adds them up.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	movs	r0, #1
	movs	r1, #2
	movs	r2, #4
	movs	r3, #8
	bl	sum
	pop	{r4, pc}

	.section .far, "ax", %progbits
	.thumb
	.globl	sum
	.type	sum, %function
sum:
	adds	r0, r0, r1
	adds	r0, r0, r2
	adds	r0, r0, r3
	bx	lr
