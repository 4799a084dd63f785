@ Calls add3 and add10, and with ADDRESS takes add3's address too. Also has an object and a label
@ at odd addresses, whose low bit is no Thumb bit.
	.syntax	unified
	.arm
	.globl	_start
	.type	_start, %function
_start:
	bl	add3
	bl	add10

	.data
	.byte	0
	.type	odd_object, %object
odd_object:
	.byte	0, 0
odd_label:
	.byte	0
	.ifdef	ADDRESS
	.word	add3
	.endif
