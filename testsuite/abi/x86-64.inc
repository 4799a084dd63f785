/* portable.inc for x86-64. The result is in rax and its copy in rbx. */

.macro abi_start
_start:
.endm

.macro abi_enter name
\name:
.Lcode_\name:
	push %rbp
.endm

.macro abi_leave
	pop %rbp
	ret
.endm

.macro abi_branch_if value, label
	cmp $\value, %eax
	je \label
.endm

.macro abi_exit
	mov %eax, %edi
	mov $231, %eax
	syscall
.endm

.macro set_result value
	mov $\value, %eax
.endm

.macro add_result value
	add $\value, %rax
.endm

.macro address_of sym
	mov \sym@GOTPCREL(%rip), %rax
.endm

.macro address_near sym
	lea \sym(%rip), %rax
.endm

.macro address_absolute sym
	mov $\sym, %eax
.endm

.macro tls_local_exec sym
	mov %fs:0, %rax
	lea \sym@tpoff(%rax), %rax
.endm

.macro tls_initial_exec sym
	mov %fs:0, %rax
	add \sym@gottpoff(%rip), %rax
.endm

.macro tls_general_dynamic sym
	.byte 0x66
	lea \sym@tlsgd(%rip), %rdi
	.byte 0x66, 0x66, 0x48
	call __tls_get_addr@PLT
.endm

.macro fetch_word offset
	mov \offset(%rax), %eax
.endm

.macro fetch_pointer
	mov (%rax), %rax
.endm

.macro store_word value
	movl $\value, (%rax)
.endm

.macro invoke sym
	call \sym@PLT
.endm

.macro invoke_result
	call *%rax
.endm

.macro keep_result
	mov %rax, %rbx
.endm

.macro subtract_kept
	sub %rbx, %rax
.endm

.macro write_result length
	mov %rax, %rsi
	mov $1, %edi
	mov $\length, %edx
	mov $1, %eax
	syscall
.endm
