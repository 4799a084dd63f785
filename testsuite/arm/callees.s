@ Ordinary functions that add to r0. This file comes first in .text and fills 0x100 bytes, so with
@ .text at 0x30000, arm_add3 is at 0x30000, thumb_add10 at 0x30020, thumb_add20 at 0x30042 and the
@ next file at 0x30100.
	.syntax	unified
	.arm
	.globl	arm_add3
	.type	arm_add3, %function
arm_add3:
	add	r0, r0, #3
	bx	lr

	.org	0x20
	.thumb
	.globl	thumb_add10
	.type	thumb_add10, %function
thumb_add10:
	adds	r0, #10
	bx	lr

	.org	0x40
	.inst.n	0xde00		@ traps a call that is rounded down
	.thumb
	.globl	thumb_add20
	.type	thumb_add20, %function
thumb_add20:
	adds	r0, #20
	bx	lr

	.org	0x100
