/* portable.inc for ARM state. The result is in r0 and its copy in r4. */

	.syntax unified
	.arch armv7-a
	.arm
/* A hard-float loader passes over libraries that are not marked so. */
	.eabi_attribute Tag_ABI_VFP_args, 1

/* In the instruction after this, the PC reads as the literal's address plus 12. */
.macro load_literal register, value:vararg
	ldr \register, [pc]
	b . + 8
	.word \value
.endm

.macro abi_start
	.balign 4
_start:
.endm

.macro abi_enter name
	.balign 4
\name:
.Lcode_\name:
	push {r4, lr}
.endm

.macro abi_leave
	pop {r4, pc}
.endm

.macro abi_branch_if value, label
	load_literal r1, \value
	cmp r0, r1
	beq \label
.endm

.macro abi_exit
	mov r7, #248
	svc #0
.endm

.macro set_result value
	load_literal r0, \value
.endm

.macro add_result value
	add r0, r0, #\value
.endm

.macro address_of sym
	load_literal r0, \sym(GOT_PREL) - 12
	ldr r0, [pc, r0]
.endm

.macro address_near sym
	load_literal r0, \sym - . - 12
	add r0, pc, r0
.endm

.macro address_absolute sym
	movw r0, #:lower16:\sym
	movt r0, #:upper16:\sym
.endm

.macro add_thread_pointer
	mrc p15, 0, r1, c13, c0, 3
	add r0, r0, r1
.endm

.macro tls_local_exec sym
	load_literal r0, \sym(tpoff)
	add_thread_pointer
.endm

.macro tls_initial_exec sym
	load_literal r0, \sym(gottpoff) - 12
	ldr r0, [pc, r0]
	add_thread_pointer
.endm

.macro tls_general_dynamic sym
	load_literal r0, \sym(tlsgd) - 12
	add r0, pc, r0
	bl __tls_get_addr
.endm

.macro fetch_word offset
	ldr r0, [r0, #\offset]
.endm

.macro fetch_pointer
	ldr r0, [r0]
.endm

.macro store_word value
	mov r1, #\value
	str r1, [r0]
.endm

.macro invoke sym
	bl \sym
.endm

.macro invoke_result
	blx r0
.endm

.macro keep_result
	mov r4, r0
.endm

.macro subtract_kept
	sub r0, r0, r4
.endm

.macro write_result length
	mov r1, r0
	mov r0, #1
	mov r2, #\length
	mov r7, #4
	svc #0
.endm
