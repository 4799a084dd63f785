#name: PowerPC64 linker supplies the register save and restore routines
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: mold 1.10 does not supply them
#run-status: 42
#objdump: -d --no-show-raw-insn

# rN goes 8 * (32 - N) below the stack pointer, and the return address 16 above it.
#...
[0-9a-f]+ <_savegpr0_30>:
 +[0-9a-f]+:	std +r30,-16\(r1\)
#...
 +[0-9a-f]+:	std +r31,-8\(r1\)
 +[0-9a-f]+:	std +r0,16\(r1\)
 +[0-9a-f]+:	blr
#pass
