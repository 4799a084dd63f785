@ A program that starts in Thumb state and exits with 7.
	.syntax	unified
	.thumb
	.globl	_start
	.type	_start, %function
_start:
	movs	r0, #7
	movs	r7, #1		@ exit
	svc	#0
