#name: PowerPC64 ELFv2 global entry point derives r2 from r12
#source: library.s
#as: $ABI_ASFLAGS
#ld: -shared @$srcdir/$subdir/layout.opt
#pins-linker: bfd: the TOC's place
#objdump: -dw

# 0x10208000 - 0x10100000 = 0x108000 = (17 << 16) - 32768.
#...
 +10100000:	11 00 4c 3c 	addis +r2,r12,17
 +10100004:	00 80 42 38 	addi +r2,r2,-32768
#pass
