#name: AArch64 page offset is scaled by the size of each load
#as: $ABI_ASFLAGS
#ld: -static -Ttext=0x510ff0 --defsym=datum=0x517120
#objdump: -dw

# Seven pages on, although under 0x7000 bytes away: immlo 3 and immhi 1.
# The offset field, from bit 10, is 0x120, 0x90, 0x24 and 0x12.
#...
 +510ff0:	f0000021 	adrp	x1, 517000 .*
 +510ff4:	39448020 	ldrb	w0, \[x1, #288\]
 +510ff8:	79424020 	ldrh	w0, \[x1, #288\]
 +510ffc:	f9409020 	ldr	x0, \[x1, #288\]
 +511000:	3dc04820 	ldr	q0, \[x1, #288\]
#pass
