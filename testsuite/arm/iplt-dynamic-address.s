@ Takes the address of the program's IFUNC, and calls it if a library sees the same address.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	address_of_add10
	mov	r1, r0
	mov	r0, #0
	movw	r2, #:lower16:add10
	movt	r2, #:upper16:add10
	cmp	r1, r2
	blxeq	r1
	pop	{r4, pc}
