@ Uses one IFUNC, pick, in the ways that --defsym asks for, and calls each address that it gets.
@ An ordinary local function, plain, always has a GOT entry and a pointer beside pick's.
@
@   CALL     a bl                          GOT      two GOT references
@   DATA     three pointers, two sections  OFFSET   a pc-relative word
@   ABS12    a load's 12-bit offset, not run
@
@ pick is local, unless GLOBAL, HIDDEN or PROTECTED is defined. main returns 1 for each of plain's
@ two uses and 10 for each of pick's. With .text at 0x30000, plain is there and pick's resolver,
@ which is Thumb, is 0x30021.
	.syntax	unified
	.text
	.arm
	.type	plain, %function
plain:
	add	r0, r0, #1
	bx	lr

	.ifdef	GLOBAL
	.globl	pick
	.endif
	.ifdef	HIDDEN
	.globl	pick
	.hidden	pick
	.endif
	.ifdef	PROTECTED
	.globl	pick
	.protected pick
	.endif

	.org	0x20
	.thumb
	.thumb_func
	.type	pick, %gnu_indirect_function
pick:
	adr	r0, 1f
	adds	r0, #1			@ the Thumb bit
	bx	lr
	.balign	4
1:	adds	r0, #10
	bx	lr

@ Adds a pc-relative word to .rodata, and leaves the address that it stands for in r1.
	.macro	follow word:vararg
	.pushsection .rodata
	.word	\word
	.popsection
	ldr	r1, [r4]
	add	r1, r1, r4
	add	r4, r4, #4
	.endm

	.macro	call_through_got symbol
	follow	\symbol(GOT_PREL)
	ldr	r1, [r1]
	blx	r1
	.endm

	.macro	call_through_pointer symbol, section
	.pushsection \section, "aw"
	.balign	4
	.word	\symbol
	.popsection
	ldr	r1, [r5], #4
	blx	r1
	.endm

	.section .rodata
	.balign	4
.Lwords:
	.data
.Lpointers:

	.text
	.org	0x40
	.arm
	.globl	main
	.hidden	main
	.type	main, %function
main:
	push	{r4, r5, r6, lr}
	adr	r6, .Loffsets
	ldm	r6, {r4, r5}
	add	r4, r4, r6
	add	r5, r5, r6
	call_through_got plain
	call_through_pointer plain, .data
	.ifdef	CALL
	bl	pick
	.endif
	.ifdef	GOT
	call_through_got pick
	call_through_got pick
	.endif
	.ifdef	DATA
	call_through_pointer pick, .data
	call_through_pointer pick, .data
	call_through_pointer pick, .data.more
	.endif
	.ifdef	OFFSET
	follow	pick - .
	blx	r1
	.endif
	pop	{r4, r5, r6, pc}
.Loffsets:
	.word	.Lwords - .Loffsets, .Lpointers - .Loffsets

	.ifdef	ABS12
	.section .rodata
	.reloc	., R_ARM_ABS12, pick
	.word	0xe5900000		@ ldr r0, [r0, #pick]
	.endif
