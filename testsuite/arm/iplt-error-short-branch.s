@ Branches to an IFUNC with a 16-bit instruction, which reaches 2 KiB.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	.reloc	., R_ARM_THM_JUMP11, add10
	.inst.n	0xe7fe		@ b.n with an addend of -4
