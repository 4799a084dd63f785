@ Declares an IFUNC that nothing defines.
	.syntax	unified
	.type	missing, %gnu_indirect_function
	.arm
	.globl	main
	.type	main, %function
main:
	b	missing
