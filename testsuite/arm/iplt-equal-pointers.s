@ Takes an IFUNC's address in Thumb code, in ARM code and in data, and calls it if all three are
@ equal.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	movw	r1, #:lower16:add3
	movt	r1, #:upper16:add3
	ldr	r3, =compare
	bx	r3
	.ltorg

	.arm
	.type	compare, %function
compare:
	movw	r2, #:lower16:add3
	movt	r2, #:upper16:add3
	ldr	r3, =pointer
	ldr	r3, [r3]
	cmp	r1, r2
	cmpeq	r1, r3
	bxeq	r1
	bx	lr
	.ltorg

@ Never run: it makes the linker put a stub before the entry.
	.thumb
	.type	wants_stub, %function
wants_stub:
	b.w	add3

	.data
	.balign	4
pointer:
	.word	add3
