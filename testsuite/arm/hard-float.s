@ The armhf dynamic linker refuses a library that is marked soft-float. Link this file last.
	.eabi_attribute Tag_ABI_VFP_args, 1
