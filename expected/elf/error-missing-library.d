#name: ELF missing library is an error that names it
#source: empty-program.s
#as: $ABI_ASFLAGS
#ld: -static -lno-such-library
#error: (cannot find -l|unable to find library -l|library not found: )no-such-library
