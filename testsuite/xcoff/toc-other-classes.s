# Has csects that are no part of the TOC, of the classes whose names are most like its own.
	.if	WORD == 4
	.csect	traceback[TB], 3
	.space	8
	.endif
	.csect	thread[TL], 3
	.space	8
	.comm	thread_zeros[UL], 8, 3
	.csect	unnamed_common[UC], 3
	.space	0x8000
