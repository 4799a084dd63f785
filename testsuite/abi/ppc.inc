/* What 32- and 64-bit PowerPC share. The result is in r3 and its copy in r31. */

.macro load_number register, value
	lis \register, (\value)@ha
	addi \register, \register, (\value)@l
.endm

.macro abi_branch_if value, label
	load_number 4, \value
	cmpw 3, 4
	beq \label
.endm

.macro abi_exit
	li 0, 234
	sc
.endm

.macro set_result value
	load_number 3, \value
.endm

.macro add_result value
	addi 3, 3, \value
.endm

.macro fetch_word offset
	lwz 3, \offset(3)
.endm

.macro store_word value
	li 4, \value
	stw 4, 0(3)
.endm

.macro keep_result
	mr 31, 3
.endm

.macro subtract_kept
	subf 3, 31, 3
.endm

.macro write_result length
	mr 4, 3
	li 3, 1
	li 5, \length
	li 0, 4
	sc
.endm
