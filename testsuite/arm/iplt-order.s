@ Pointers of each kind, laid out in the opposite of the order in which they must be relocated.
	.globl	exported
	.type	exported, %gnu_indirect_function
	.type	private, %gnu_indirect_function
private:
exported:
	bx	lr

	.globl	variable
	.data
	.balign	4
	.word	private
	.word	exported
variable:
	.word	variable
	.word	.
