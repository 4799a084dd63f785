	.text
	.globl start
start:
	call apple
	ret
