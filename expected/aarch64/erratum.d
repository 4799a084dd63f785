#name: AArch64 erratum 843419 sequence has its last load moved to a stub
#as: $ABI_ASFLAGS
#ld: -static --fix-cortex-a53-843419 -Tdata=0x900010
#xfail-linker: mold: mold 1.10 accepts the option and leaves the sequence alone
#run-status: 42
#objdump: -d --no-show-raw-insn

#...
 +[0-9a-f]+ffc:	adrp	x0, 900000 .*
 +[0-9a-f]+000:	ldr	x1, \[sp\]
 +[0-9a-f]+004:	b	.*
#...
 +[0-9a-f]+:	ldr	w0, \[x0, #16\]
 +[0-9a-f]+:	b	[0-9a-f]+008 .*
#pass
