/* Macros with which a test is written once for every ELF target. A target file picks its
   ABI with ABI_ASFLAGS. Code works on one register, "the result", in which functions also
   return their value. Each ABI's file defines:

   set_result N          result = N, a 32-bit number
   add_result N          result += N, a small number
   address_of SYM        result = &SYM, through the GOT
   address_near SYM      result = &SYM, relative to the PC, the GOT or the TOC
   address_absolute SYM  result = &SYM, as position-dependent code finds it
   tls_local_exec SYM, tls_initial_exec SYM, tls_general_dynamic SYM
                         result = &SYM in this thread, by that model
   fetch_word OFFSET     result = the 32 bits at result + OFFSET
   fetch_pointer         result = the pointer at result
   store_word N          the 32 bits at result = N, a small number
   invoke SYM            calls SYM, through the PLT if need be
   invoke_result         calls the function that result points to
   keep_result           copies result to a register that calls preserve (programs only)
   subtract_kept         result -= that copy
   write_result LENGTH   writes LENGTH bytes at result to standard output

   and abi_start, abi_enter, abi_leave, abi_branch_if and abi_exit for the macros below. */

	.irp abi, X86_64, I386, ARM, AARCH64, PPC32, PPC64_V1, PPC64_V2, RISCV64, S390X, MIPS
	.ifdef ABI_\abi
	.set .Labi_known, 1
	.endif
	.endr
	.ifndef .Labi_known
	.error "the target file's ABI_ASFLAGS names no ABI"
	.endif

	.ifdef ABI_X86_64
	.include "../abi/x86-64.inc"
	.endif
	.ifdef ABI_I386
	.include "../abi/i386.inc"
	.endif
	.ifdef ABI_ARM
	.include "../abi/arm.inc"
	.endif
	.ifdef ABI_AARCH64
	.include "../abi/aarch64.inc"
	.endif
	.ifdef ABI_PPC32
	.include "../abi/ppc32.inc"
	.endif
	.ifdef ABI_PPC64_V1
	.include "../abi/ppc64-v1.inc"
	.endif
	.ifdef ABI_PPC64_V2
	.include "../abi/ppc64-v2.inc"
	.endif
	.ifdef ABI_RISCV64
	.include "../abi/riscv64.inc"
	.endif
	.ifdef ABI_S390X
	.include "../abi/s390x.inc"
	.endif
	.ifdef ABI_MIPS
	.include "../abi/mips.inc"
	.endif

/* BINDING is globl, weak or local. */
.macro begin_function name, binding=globl
	.\binding \name
	.type \name, %function
	abi_enter \name
.endm

.macro end_function name
	abi_leave
	.size \name, . - .Lcode_\name
.endm

/* A function that returns VALUE. */
.macro constant_function name, value, binding=globl
	begin_function \name, \binding
	set_result \value
	end_function \name
.endm

/* A 32-bit variable, and a pointer, in the current section. */
.macro define_word name, value, binding=globl
	.\binding \name
	.type \name, %object
	.size \name, 4
	.balign 4
\name:
	.4byte \value
.endm

.macro define_pointer name, value
	.globl \name
	.type \name, %object
	.balign 8
\name:
	.dc.a \value
	.size \name, . - \name
.endm

/* result = the 32-bit variable SYM, found through the GOT. */
.macro value_of sym
	address_of \sym
	fetch_word 0
.endm

/* A program exits with 42 when it reaches its end, and with N when its Nth check fails. */
.macro begin_program
	.set .Lchecks, 0
	.globl _start
	.type _start, %function
	abi_start
.endm

.macro expect value
	.set .Lchecks, .Lchecks + 1
	abi_branch_if \value, .Lpassed\@
	set_result .Lchecks
	abi_exit
.Lpassed\@:
.endm

.macro end_program
	set_result 42
	abi_exit
.endm

	.section .note.GNU-stack, "", %progbits
	.text
