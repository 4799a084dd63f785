#name: x86-64 static IFUNC is called after start-up applies its relocation
#source: ifunc.s
#source: ifunc-static.s
#as: $ABI_ASFLAGS
#ld: -static -Ttext=0x510000
#run-status: 42
#readelf: -rW

# The addend is the resolver, which is first in .text.
#...
[0-9a-f]+ +0+25 R_X86_64_IRELATIVE +510000
