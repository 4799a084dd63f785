/* Linked with the soname libc.so.6, this stands for the C library at link time. The program
   gets the real one when it runs, and no development package is needed. */
	.include "../abi/portable.inc"
	.irp name, sched_yield, __tls_get_addr, ___tls_get_addr, __tls_get_offset
	constant_function \name, -1
	.endr
