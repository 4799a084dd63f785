@ A library's code that uses a TLS descriptor, calls an import, and calls a hidden IFUNC.
	.syntax	unified
	.arm
	.globl	pick
	.hidden	pick
	.type	pick, %gnu_indirect_function
pick:
	bx	lr

	ldr	r0, 2f
1:	bl	counter(tlscall)
	bl	imported
	bl	pick
2:	.word	counter(tlsdesc) + (. - 1b)

	.section .tbss, "awT", %nobits
counter:
	.space	4
