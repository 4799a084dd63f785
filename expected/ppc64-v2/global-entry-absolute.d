#name: PowerPC64 ELFv2 global entry point of a fixed program loads r2 outright
#source: library.s
#source: caller.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#pins-linker: bfd: an optional optimisation
#run-status: 42
#objdump: -dw

# 0x10208000 = (0x1021 << 16) - 32768.
#...
 +10100000:	21 10 40 3c 	lis +r2,4129
 +10100004:	00 80 42 38 	addi +r2,r2,-32768
#pass
