	.include "../abi/portable.inc"
	constant_function old_code, 1
	constant_function new_code, 2
	.symver old_code, versioned@V1
	.symver new_code, versioned@@V2
