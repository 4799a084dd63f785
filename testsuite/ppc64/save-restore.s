	.include "../abi/portable.inc"
	begin_program
	li 30, 30
	bl clobber
	mr 3, 30
	expect 30
	end_program
clobber:
	mflr 0
	bl _savegpr0_30
	li 30, 0
	b _restgpr0_30
