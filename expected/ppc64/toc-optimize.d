#name: PowerPC64 load from the TOC becomes an address computation
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#pins-linker: bfd: the TOC's place
#run-status: 42
#objdump: -d --no-show-raw-insn

# 0x10400000 - 0x10208000 = 0x1f8000 = (32 << 16) - 32768.
#...
 +[0-9a-f]+:	addis +r3,r2,32
 +[0-9a-f]+:	addi +r3,r3,-32768
#pass
