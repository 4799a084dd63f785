#name: PowerPC64 ELFv2 prefixed GOT load becomes pla with a 34-bit offset
#as: $ABI_ASFLAGS -mpower10
#ld: -static -Ttext=0x10100000 -Tdata=0x10400010
#xfail-linker: mold: mold 1.10 lacks R_PPC64_GOT_PCREL34
#objdump: -dw

# 0x300010 is split: 0x30 in the prefix and 0x0010 in the addi.
#...
 +10100000:	30 00 10 06 10 00 60 38 	pla +r3,3145744.*
#pass
