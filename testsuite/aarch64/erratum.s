/* Cortex-A53 erratum 843419: adrp in a page's last two words, a load or store, and then a
   load from the page found. The variable is too far for adr. */
	.include "../abi/portable.inc"
	.balign 0x1000
	begin_program
	b .Lsequence
	.org 0xffc
.Lsequence:
	adrp x0, variable
	ldr x1, [sp]
	ldr w0, [x0, #:lo12:variable]
	expect 11
	end_program

	.data
	define_word variable, 11
