	.text
	.globl start
start:
	ret

	.section .list$c, "dr"
	.ascii "CCCCCCCCCCCCCCCC"
	.section .list$a, "dr"
	.ascii "AAAAAAAAAAAAAAAA"
	.section .list$b, "dr"
	.ascii "BBBBBBBBBBBBBBBB"
