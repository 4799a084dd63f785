	.text
	.globl start
start:
	lea variable(%rip), %rax
	ret

	.data
variable:
	.quad 0
	.quad variable
	.rva variable
