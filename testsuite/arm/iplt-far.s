@ Branches to a local IFUNC and to an import, with each relocation that can have a veneer.
	.syntax	unified
	.arm
	.type	pick, %gnu_indirect_function
pick:
	bx	lr

	.type	caller, %function
caller:
	b	pick
	.reloc	., R_ARM_PLT32, pick
	.inst	0xebfffffe		@ bl, with the addend -8
	bl	imported
