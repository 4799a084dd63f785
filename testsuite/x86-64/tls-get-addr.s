	.include "../abi/portable.inc"
	constant_function __tls_get_addr, 0
