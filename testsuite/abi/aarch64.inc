/* portable.inc for AArch64. The result is in x0 and its copy in x19. */

.macro load_number register, value
	movz \register, #(\value) & 0xffff
	movk \register, #((\value) >> 16) & 0xffff, lsl #16
.endm

.macro abi_start
	.balign 4
_start:
.endm

.macro abi_enter name
	.balign 4
\name:
.Lcode_\name:
	stp x29, x30, [sp, #-16]!
.endm

.macro abi_leave
	ldp x29, x30, [sp], #16
	ret
.endm

.macro abi_branch_if value, label
	load_number w1, \value
	cmp w0, w1
	b.eq \label
.endm

.macro abi_exit
	mov x8, #94
	svc #0
.endm

.macro set_result value
	load_number w0, \value
.endm

.macro add_result value
	add x0, x0, #\value
.endm

.macro address_of sym
	adrp x0, :got:\sym
	ldr x0, [x0, #:got_lo12:\sym]
.endm

.macro address_near sym
	adrp x0, \sym
	add x0, x0, #:lo12:\sym
.endm

.macro address_absolute sym
	address_near \sym
.endm

.macro tls_local_exec sym
	mrs x0, tpidr_el0
	add x0, x0, #:tprel_hi12:\sym, lsl #12
	add x0, x0, #:tprel_lo12_nc:\sym
.endm

.macro add_thread_pointer
	mrs x1, tpidr_el0
	add x0, x0, x1
.endm

.macro tls_initial_exec sym
	adrp x0, :gottprel:\sym
	ldr x0, [x0, #:gottprel_lo12:\sym]
	add_thread_pointer
.endm

.macro tls_general_dynamic sym
	adrp x0, :tlsdesc:\sym
	ldr x1, [x0, #:tlsdesc_lo12:\sym]
	add x0, x0, #:tlsdesc_lo12:\sym
	.tlsdesccall \sym
	blr x1
	add_thread_pointer
.endm

.macro fetch_word offset
	ldr w0, [x0, #\offset]
.endm

.macro fetch_pointer
	ldr x0, [x0]
.endm

.macro store_word value
	mov w1, #\value
	str w1, [x0]
.endm

.macro invoke sym
	bl \sym
.endm

.macro invoke_result
	blr x0
.endm

.macro keep_result
	mov x19, x0
.endm

.macro subtract_kept
	sub x0, x0, x19
.endm

.macro write_result length
	mov x1, x0
	mov x0, #1
	mov x2, #\length
	mov x8, #64
	svc #0
.endm
