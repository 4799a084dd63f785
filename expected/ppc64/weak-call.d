#name: PowerPC64 call to an undefined weak function becomes a nop
#as: $ABI_ASFLAGS
#ld: -static
#pins-linker: bfd: the ABI leaves such a call undefined
#objdump: -d --no-show-raw-insn

#...
 +[0-9a-f]+:	addi +r3,r3,5
 +[0-9a-f]+:	nop
 +[0-9a-f]+:	nop
#pass
