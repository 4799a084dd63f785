#name: PowerPC64 ELFv1 call to a descriptor's symbol branches to the code
#source: functions.s
#as: $ABI_ASFLAGS
#ld: -static -Ttext=0x10100000
#run-status: 42
#objdump: -dw

# The call is at 0x10100028: the offset -0x28 and the link bit give 0x4bffffd9.
#...
 +10100028:	4b ff ff d9 	bl +10100000 .*
 +1010002c:	60 00 00 00 	nop
#pass
