/* portable.inc for PowerPC64 ELFv1, where a function's symbol names its descriptor. */

	.abiversion 1
	.include "../abi/ppc64.inc"

.macro descriptor name
	.pushsection .opd, "aw"
	.balign 8
\name:
	.quad .Lcode_\name, .TOC.@tocbase, 0
	.popsection
	.balign 4
.Lcode_\name:
.endm

.macro abi_start
	descriptor _start
	stdu 1, -112(1)
.endm

.macro abi_enter name
	descriptor \name
	push_frame
.endm

.macro invoke_result
	std 2, 40(1)
	ld 0, 0(3)
	ld 2, 8(3)
	mtctr 0
	bctrl
	ld 2, 40(1)
.endm
