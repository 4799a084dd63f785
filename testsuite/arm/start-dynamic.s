@ Start-up code for programs that the dynamic linker has already relocated. Like start.s, it calls
@ main with r0 = 0 and exits with the result, or with 255 if that is larger.
	.syntax	unified
	.section .init, "ax", %progbits

	.equ	SYS_exit, 1

	.arm
	.globl	_start
	.type	_start, %function
_start:
	mov	r0, #0
	bl	main
	cmp	r0, #255
	movhi	r0, #255
	mov	r7, #SYS_exit
	svc	#0
