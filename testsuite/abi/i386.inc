/* portable.inc for i386. The result is in eax, its copy in esi and the GOT's address in ebx. */

.macro find_got
	call .Lhere\@
.Lhere\@:
	pop %ebx
	add $_GLOBAL_OFFSET_TABLE_ + (. - .Lhere\@), %ebx
.endm

.macro abi_start
_start:
	find_got
.endm

.macro abi_enter name
\name:
.Lcode_\name:
	push %ebx
	sub $8, %esp
	find_got
.endm

.macro abi_leave
	add $8, %esp
	pop %ebx
	ret
.endm

.macro abi_branch_if value, label
	cmp $\value, %eax
	je \label
.endm

.macro abi_exit
	mov %eax, %ebx
	mov $252, %eax
	int $0x80
.endm

.macro set_result value
	mov $\value, %eax
.endm

.macro add_result value
	add $\value, %eax
.endm

.macro address_of sym
	mov \sym@GOT(%ebx), %eax
.endm

.macro address_near sym
	lea \sym@GOTOFF(%ebx), %eax
.endm

.macro address_absolute sym
	mov $\sym, %eax
.endm

.macro tls_local_exec sym
	mov %gs:0, %eax
	lea \sym@ntpoff(%eax), %eax
.endm

.macro tls_initial_exec sym
	mov %gs:0, %eax
	add \sym@gotntpoff(%ebx), %eax
.endm

.macro tls_general_dynamic sym
	lea \sym@tlsgd(, %ebx, 1), %eax
	call ___tls_get_addr@PLT
.endm

.macro fetch_word offset
	mov \offset(%eax), %eax
.endm

.macro fetch_pointer
	mov (%eax), %eax
.endm

.macro store_word value
	movl $\value, (%eax)
.endm

.macro invoke sym
	call \sym@PLT
.endm

.macro invoke_result
	call *%eax
.endm

.macro keep_result
	mov %eax, %esi
.endm

.macro subtract_kept
	sub %esi, %eax
.endm

.macro write_result length
	push %ebx
	mov %eax, %ecx
	mov $1, %ebx
	mov $\length, %edx
	mov $4, %eax
	int $0x80
	pop %ebx
.endm
