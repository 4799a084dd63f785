@ Calls far from execute-only code: the flags are SHF_ARM_PURECODE, SHF_EXECINSTR and SHF_ALLOC.
	.syntax	unified
	.section .text.pure, "0x20000006", %progbits
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	far
	pop	{r4, pc}
