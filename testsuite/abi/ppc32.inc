/* portable.inc for 32-bit PowerPC with the secure PLT. The GOT's address is in r30. */

	.include "../abi/ppc.inc"

.macro load_relative register, sym
	bcl 20, 31, .Lhere\@
.Lhere\@:
	mflr \register
	addis \register, \register, \sym - .Lhere\@@ha
	addi \register, \register, \sym - .Lhere\@@l
.endm

.macro abi_start
	.balign 4
_start:
	stwu 1, -16(1)
	load_relative 30, _GLOBAL_OFFSET_TABLE_
.endm

.macro abi_enter name
	.balign 4
\name:
.Lcode_\name:
	mflr 0
	stw 0, 4(1)
	stwu 1, -16(1)
	stw 30, 8(1)
	load_relative 30, _GLOBAL_OFFSET_TABLE_
.endm

.macro abi_leave
	lwz 30, 8(1)
	addi 1, 1, 16
	lwz 0, 4(1)
	mtlr 0
	blr
.endm

.macro address_of sym
	lwz 3, \sym@got(30)
.endm

.macro address_near sym
	load_relative 3, \sym
.endm

.macro address_absolute sym
	load_number 3, \sym
.endm

.macro tls_local_exec sym
	addis 3, 2, \sym@tprel@ha
	addi 3, 3, \sym@tprel@l
.endm

.macro tls_initial_exec sym
	lwz 3, \sym@got@tprel(30)
	add 3, 3, \sym@tls
.endm

.macro tls_general_dynamic sym
	addi 3, 30, \sym@got@tlsgd
	bl __tls_get_addr(\sym@tlsgd)@plt
.endm

.macro fetch_pointer
	lwz 3, 0(3)
.endm

.macro invoke sym
	bl \sym@plt
.endm

.macro invoke_result
	mtctr 3
	bctrl
.endm
