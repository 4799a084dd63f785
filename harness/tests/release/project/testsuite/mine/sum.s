	.globl _start, sum
_start:	bx lr
sum = BASE + STEP
