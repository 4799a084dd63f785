/* portable.inc for s390x. The result is in r2 and its copy in r11. */

.macro load_literal value:vararg
	.pushsection .data.rel.ro, "aw"
	.balign 8
.Lliteral\@:
	.quad \value
	.popsection
	lgrl %r2, .Lliteral\@
.endm

.macro abi_start
	.balign 4
_start:
	aghi %r15, -160
.endm

.macro abi_enter name
	.balign 4
\name:
.Lcode_\name:
	stmg %r12, %r15, 96(%r15)
	aghi %r15, -160
.endm

.macro abi_leave
	lmg %r12, %r15, 256(%r15)
	br %r14
.endm

.macro abi_branch_if value, label
	cfi %r2, \value
	je \label
.endm

.macro abi_exit
	svc 248
.endm

.macro set_result value
	lgfi %r2, \value
.endm

.macro add_result value
	aghi %r2, \value
.endm

.macro address_of sym
	larl %r2, \sym@GOTENT
	lg %r2, 0(%r2)
.endm

.macro address_near sym
	larl %r2, \sym
.endm

.macro address_absolute sym
	larl %r2, \sym
.endm

.macro add_thread_pointer
	ear %r1, %a0
	sllg %r1, %r1, 32
	ear %r1, %a1
	agr %r2, %r1
.endm

.macro tls_local_exec sym
	load_literal \sym@NTPOFF
	add_thread_pointer
.endm

.macro tls_initial_exec sym
	larl %r2, \sym@INDNTPOFF
	lg %r2, 0(%r2)
	add_thread_pointer
.endm

.macro tls_general_dynamic sym
	larl %r12, _GLOBAL_OFFSET_TABLE_
	load_literal \sym@TLSGD
	brasl %r14, __tls_get_offset@PLT:tls_gdcall:\sym
	add_thread_pointer
.endm

.macro fetch_word offset
	lgf %r2, \offset(%r2)
.endm

.macro fetch_pointer
	lg %r2, 0(%r2)
.endm

.macro store_word value
	mvhi 0(%r2), \value
.endm

.macro invoke sym
	brasl %r14, \sym@PLT
.endm

.macro invoke_result
	basr %r14, %r2
.endm

.macro keep_result
	lgr %r11, %r2
.endm

.macro subtract_kept
	sgr %r2, %r11
.endm

.macro write_result length
	lgr %r3, %r2
	lghi %r2, 1
	lghi %r4, \length
	svc 4
.endm
