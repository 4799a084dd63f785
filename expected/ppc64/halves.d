#name: PowerPC64 adjusted halves of a 64-bit value carry all the way up
#as: $ABI_ASFLAGS
#ld: -static --defsym=number=0x1234ffffffff8000
#xfail-linker: mold: mold 1.10 lacks the R_PPC64_ADDR16 relocations
#xfail-linker: lld: lld 14 lacks R_PPC64_ADDR16_HIGHA
#objdump: -d --no-show-raw-insn

# Adding 0x8000 gives 0x1235000000000000. 0x1234 is 4660.
#...
 +[0-9a-f]+:	lis +r3,4660
 +[0-9a-f]+:	ori +r3,r3,65535
 +[0-9a-f]+:	oris +r3,r3,65535
 +[0-9a-f]+:	ori +r3,r3,32768
 +[0-9a-f]+:	lis +r4,4661
 +[0-9a-f]+:	ori +r4,r4,0
 +[0-9a-f]+:	oris +r4,r4,0
#pass
