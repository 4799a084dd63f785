/* portable.inc for RV64, with linker relaxation on. The result is in a0 and its copy in s1. */

	.option pic

.macro abi_start
_start:
	.option push
	.option norelax
	lla gp, __global_pointer$
	.option pop
.endm

.macro abi_enter name
\name:
.Lcode_\name:
	addi sp, sp, -16
	sd ra, 8(sp)
.endm

.macro abi_leave
	ld ra, 8(sp)
	addi sp, sp, 16
	ret
.endm

.macro abi_branch_if value, label
	li a1, \value
	subw a1, a1, a0
	beqz a1, \label
.endm

.macro abi_exit
	li a7, 94
	ecall
.endm

.macro set_result value
	li a0, \value
.endm

.macro add_result value
	addi a0, a0, \value
.endm

.macro address_of sym
	la a0, \sym
.endm

.macro address_near sym
	lla a0, \sym
.endm

.macro address_absolute sym
	lui a0, %hi(\sym)
	addi a0, a0, %lo(\sym)
.endm

.macro tls_local_exec sym
	lui a0, %tprel_hi(\sym)
	add a0, a0, tp, %tprel_add(\sym)
	addi a0, a0, %tprel_lo(\sym)
.endm

.macro tls_initial_exec sym
	la.tls.ie a0, \sym
	add a0, a0, tp
.endm

.macro tls_general_dynamic sym
	la.tls.gd a0, \sym
	call __tls_get_addr@plt
.endm

.macro fetch_word offset
	lw a0, \offset(a0)
.endm

.macro fetch_pointer
	ld a0, 0(a0)
.endm

.macro store_word value
	li a1, \value
	sw a1, 0(a0)
.endm

.macro invoke sym
	call \sym@plt
.endm

.macro invoke_result
	jalr a0
.endm

.macro keep_result
	mv s1, a0
.endm

.macro subtract_kept
	sub a0, a0, s1
.endm

.macro write_result length
	mv a1, a0
	li a0, 1
	li a2, \length
	li a7, 64
	ecall
.endm
