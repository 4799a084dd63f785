	.include "../abi/portable.inc"
	begin_program
	adrp x1, datum
	ldrb w0, [x1, #:lo12:datum]
	ldrh w0, [x1, #:lo12:datum]
	ldr x0, [x1, #:lo12:datum]
	ldr q0, [x1, #:lo12:datum]
	end_program
