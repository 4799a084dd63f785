	.include "../abi/portable.inc"
	.globl selected
	.type selected, @gnu_indirect_function
selected:
	lea implementation(%rip), %rax
	ret
implementation:
	mov $7, %eax
	ret
