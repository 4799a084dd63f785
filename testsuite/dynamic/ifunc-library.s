	.include "../abi/portable.inc"
	constant_function implementation, 7, local

	begin_function selected
	address_near implementation
	end_function selected
	.type selected, %gnu_indirect_function
