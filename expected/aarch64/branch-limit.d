#name: AArch64 call at the limit of its range needs no veneer
#source: caller.s
#source: far.s
#as: $ABI_ASFLAGS
#ld: -static -Ttext=0x500004 --section-start=.far=0x8500000
#objdump: -dw

# 0x7fffffc bytes on: the largest positive 26-bit word offset.
#...
 +500004:	95ffffff 	bl	8500000 <callee>
#pass
