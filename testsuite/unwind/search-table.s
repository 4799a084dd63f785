/* Reads .eh_frame_hdr as an unwinder does. Its entries are relative to its own start. */
	.include "../abi/portable.inc"
	.set table, 0x20200000
	.set frames, 0x20300000

.macro expect_word offset, value
	set_result table
	fetch_word \offset
	expect (\value)
.endm

	begin_program
/* The pointer to .eh_frame is relative to its own place. Then comes the count. */
	expect_word 4, (frames-table-4)
	expect_word 8, 3
/* Rows of function and FDE. .eh_frame holds a CIE and then the FDEs of high, low and
   low_next, each of 20 bytes. */
	expect_word 12, (0x20000000-table)
	expect_word 16, (frames+40-table)
	expect_word 20, (0x20000010-table)
	expect_word 24, (frames+60-table)
	expect_word 28, (0x20100000-table)
	expect_word 32, (frames+20-table)
	end_program
