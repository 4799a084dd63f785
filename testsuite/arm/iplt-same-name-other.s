@ Has its own local IFUNC named pick, which adds 20.
	.syntax	unified
	.arm
	.type	pick, %gnu_indirect_function
pick:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #20
	bx	lr

	.arm
	.globl	other
	.type	other, %function
other:
	b	pick
