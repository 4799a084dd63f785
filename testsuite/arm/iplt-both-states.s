@ Reaches one IFUNC by a Thumb bl, a Thumb b.w and an ARM b.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	bl	from_thumb
	blx	from_arm
	pop	{r4, pc}
	.thumb
	.type	from_thumb, %function
from_thumb:
	b.w	add3

	.arm
	.type	from_arm, %function
from_arm:
	b	add3
