/* portable.inc for MIPS o32 PIC. The result is in $2, its copy in $16, and gp is saved at
   16($sp). The linker's default entry symbol is __start. */

	.set mips32r2
	.abicalls

.macro push_frame base
	.set noreorder
	.cpload \base
	.set reorder
	addiu $sp, $sp, -32
	sw $28, 16($sp)
.endm

.macro abi_start
	.globl __start
	.balign 4
__start:
_start:
	bal .Lhere\@
.Lhere\@:
	push_frame $31
.endm

.macro abi_enter name
	.balign 4
\name:
.Lcode_\name:
	push_frame $25
	sw $31, 28($sp)
.endm

.macro abi_leave
	lw $31, 28($sp)
	addiu $sp, $sp, 32
	jr $31
.endm

.macro abi_branch_if value, label
	li $3, \value
	beq $2, $3, \label
.endm

.macro abi_exit
	move $4, $2
	li $2, 4246
	syscall
.endm

.macro set_result value
	li $2, \value
.endm

.macro add_result value
	addiu $2, $2, \value
.endm

.macro address_of sym
	la $2, \sym
.endm

.macro address_near sym
	la $2, \sym
.endm

/* The linker makes PLT entries and copy relocations only for objects marked non-PIC. */
.macro address_absolute sym
	.option pic0
	lui $2, %hi(\sym)
	addiu $2, $2, %lo(\sym)
.endm

.macro tls_local_exec sym
	rdhwr $3, $29
	lui $2, %tprel_hi(\sym)
	addiu $2, $2, %tprel_lo(\sym)
	addu $2, $2, $3
.endm

.macro tls_initial_exec sym
	rdhwr $3, $29
	lw $2, %gottprel(\sym)($28)
	addu $2, $2, $3
.endm

.macro tls_general_dynamic sym
	addiu $4, $28, %tlsgd(\sym)
	invoke __tls_get_addr
.endm

.macro fetch_word offset
	lw $2, \offset($2)
.endm

.macro fetch_pointer
	lw $2, 0($2)
.endm

.macro store_word value
	li $3, \value
	sw $3, 0($2)
.endm

.macro invoke sym
	la $25, \sym
	jalr $25
	lw $28, 16($sp)
.endm

.macro invoke_result
	move $25, $2
	jalr $25
	lw $28, 16($sp)
.endm

.macro keep_result
	move $16, $2
.endm

.macro subtract_kept
	subu $2, $2, $16
.endm

.macro write_result length
	move $5, $2
	li $4, 1
	li $6, \length
	li $2, 4004
	syscall
.endm
