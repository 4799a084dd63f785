@ Returns with bx, which the assembler marks with R_ARM_V4BX.
	.syntax	unified
	.arm
	.globl	_start
	.type	_start, %function
_start:
	bx	lr
	bxeq	r3
