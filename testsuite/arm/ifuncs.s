@ Two global IFUNCs, which add 3 and 10 to r0. This file comes first in .text and fills 0x100
@ bytes, so with .text at 0x30000:
@
@   0x30000  add3's resolver, ARM       0x30020  its implementation, ARM
@   0x30040  add10's resolver, Thumb    0x30060  its implementation, Thumb
@   0x30100  the next file
	.syntax	unified
	.text

	.arm
	.globl	add3
	.type	add3, %gnu_indirect_function
add3:
	adr	r0, add3_code
	bx	lr

	.org	0x20
add3_code:
	add	r0, r0, #3
	bx	lr

	.org	0x40
	.thumb
	.globl	add10
	.thumb_func
	.type	add10, %gnu_indirect_function
add10:
	adr	r0, add10_code
	adds	r0, #1			@ the Thumb bit
	bx	lr

	.org	0x60
add10_code:
	adds	r0, #10
	bx	lr

	.org	0x100
