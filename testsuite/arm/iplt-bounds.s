@ Calls both IFUNCs, and adds the size of the table that the start-up code walked.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	bl	add10
	ldr	r1, =__rel_iplt_start
	ldr	r2, =__rel_iplt_end
	sub	r1, r2, r1
	add	r0, r0, r1
	pop	{r4, pc}
