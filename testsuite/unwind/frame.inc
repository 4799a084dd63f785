/* SIZE bytes of code that is never run, with an FDE. "simple" leaves out the target's
   initial instructions, so that the records have the same size everywhere. */
.macro framed name, size, directive:vararg
	.globl \name
\name:
	.cfi_startproc simple
	\directive
	.skip \size
	.cfi_endproc
.endm
