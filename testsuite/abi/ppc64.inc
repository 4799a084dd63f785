/* What the two 64-bit PowerPC ABIs share. A 112-byte frame is enough for both. */

	.include "../abi/ppc.inc"

.macro push_frame
	mflr 0
	std 0, 16(1)
	stdu 1, -112(1)
.endm

.macro abi_leave
	addi 1, 1, 112
	ld 0, 16(1)
	mtlr 0
	blr
.endm

/* Compilers make their own GOT entries, in .toc. */
.macro address_of sym
	.pushsection .toc, "aw"
	.balign 8
.Lentry\@:
	.quad \sym
	.popsection
	addis 3, 2, .Lentry\@@toc@ha
	ld 3, .Lentry\@@toc@l(3)
.endm

.macro address_near sym
	addis 3, 2, \sym@toc@ha
	addi 3, 3, \sym@toc@l
.endm

.macro address_absolute sym
	address_near \sym
.endm

.macro tls_local_exec sym
	addis 3, 13, \sym@tprel@ha
	addi 3, 3, \sym@tprel@l
.endm

.macro tls_initial_exec sym
	addis 3, 2, \sym@got@tprel@ha
	ld 3, \sym@got@tprel@l(3)
	add 3, 3, \sym@tls
.endm

.macro tls_general_dynamic sym
	addis 3, 2, \sym@got@tlsgd@ha
	addi 3, 3, \sym@got@tlsgd@l
	bl __tls_get_addr(\sym@tlsgd)
	nop
.endm

.macro fetch_pointer
	ld 3, 0(3)
.endm

.macro invoke sym
	bl \sym
	nop
.endm
