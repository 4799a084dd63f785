/* portable.inc for PowerPC64 ELFv2, where the global entry point derives r2 from r12. */

	.abiversion 2
	.include "../abi/ppc64.inc"

.macro entry_points name
	.balign 4
\name:
.Lcode_\name:
	addis 2, 12, .TOC. - .Lcode_\name@ha
	addi 2, 2, .TOC. - .Lcode_\name@l
	.localentry \name, . - .Lcode_\name
.endm

.macro abi_start
	entry_points _start
	stdu 1, -112(1)
.endm

.macro abi_enter name
	entry_points \name
	push_frame
.endm

.macro invoke_result
	std 2, 24(1)
	mr 12, 3
	mtctr 12
	bctrl
	ld 2, 24(1)
.endm
