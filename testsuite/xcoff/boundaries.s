# Has the csects whose names ask for the start or the end of a section, each on the wrong side of
# an ordinary one. The names of three of those only begin like theirs.
	.csect	_etext[PR], 3
	.csect	code[PR], 3
	.space	8
	.csect	_text[PR], 3

	.csect	_edata[RW], 3
	.csect	early[RW], 3
	.space	8
	.csect	_early[RW], 3
	.space	8
	.csect	_data[RW], 3

	.lcomm	Lend, 0, _end
	.lcomm	Lend2, 0, end
	.lcomm	Lextra, 8, extra
