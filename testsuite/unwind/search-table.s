/* Reads .eh_frame_hdr as an unwinder does. Its rows are relative to its own start. */
	.include "../abi/portable.inc"
	.set table, 0x20200000
	.set frames, 0x20300000

.macro table_word offset
	set_result table
	fetch_word \offset
.endm

/* The row names FUNCTION, and an FDE whose range, at offset 12, is SIZE. */
.macro expect_row number, function, size
	table_word (12+8*\number)
	expect (\function-table)
	table_word (16+8*\number)
	subtract_kept
	fetch_word 12
	expect \size
.endm

	begin_program
/* Keeps the table's address negated, so that subtract_kept adds it. */
	set_result table
	keep_result
	set_result 0
	subtract_kept
	keep_result
/* The pointer to .eh_frame is relative to its own place. Then comes the count. */
	table_word 4
	expect (frames-table-4)
	table_word 8
	expect 3
/* In .eh_frame, the last of these comes first. */
	expect_row 0, 0x20000000, 0x10
	expect_row 1, 0x20000010, 0x20
	expect_row 2, 0x20100000, 0x30
	end_program
