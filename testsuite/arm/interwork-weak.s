@ Calls an undefined weak function from both states, counting the instructions after the calls.
	.syntax	unified
	.weak	missing
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	missing
	add	r0, r0, #1
	blx	from_thumb
	pop	{r4, pc}

	.thumb
	.type	from_thumb, %function
from_thumb:
	push	{r4, lr}
	bl	missing
	adds	r0, #2
	pop	{r4, pc}
