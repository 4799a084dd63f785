	.text
	.globl zebra, apple, private
zebra:
	ret
apple:
	ret
private:
	ret

	.section .drectve
	.ascii " -export:zebra -export:apple"
