	.include "../abi/portable.inc"
	.symver old_versioned, versioned@V1
	begin_program
	invoke versioned
	expect 2
	invoke old_versioned
	expect 1
	end_program
