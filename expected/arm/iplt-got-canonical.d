#name: ARM iplt: the GOT holds the entry once the address is taken
#source: ifuncs.s
#source: iplt-got-canonical.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-got-canonical.rd readelf -rW -x .got
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: mold: it puts an IRELATIVE relocation in read-only code

# The absolute word makes the entry the function's address. The GOT reference then needs a word of
# its own, after the slot: 0x40010 - (0x30104 + 8).
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x4000c is (0x20000 + 8) + 0x0 + 0x20000 + 0x4.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca20\s+add\s+ip, ip, .*
 *20008:\s+e5bcf004\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
#...
 *30118:\s+0000ff04\s+\.word\s+0x0000ff04
 *3011c:\s+00020000\s+\.word\s+0x00020000
#pass
