# The pointer glue and a weak function, for call-slots.s.
	.globl	._ptrgl
	.csect	.ptrgl_code[PR], 2
._ptrgl:
	bctr

	.weak	.weak_one
	.csect	.weak_code[PR], 2
.weak_one:
	blr
