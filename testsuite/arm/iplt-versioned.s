@ Two versions of the IFUNC pick. With .text at 0x30000, the old resolver is there and the default
@ one is at 0x30020. Their implementations add 3 and 10.
	.syntax	unified
	.arm
	.macro	version name, versioned, amount
	.globl	\name
	.type	\name, %gnu_indirect_function
	.symver	\name, \versioned, remove
\name:
	adr	r0, 1f
	bx	lr
1:	add	r0, r0, #\amount
	bx	lr
	.balign	0x20
	.endm

	version	pick_1, "pick@V1", 3
	version	pick_2, "pick@@V2", 10
