#name: XCOFF32 far calls: a stub calls through the descriptor
#source: far-call.s
#source: callee.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -T far.ld
#objdump: -sdr

# Nothing else uses callee's descriptor, so the stub brings it back from collection.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the descriptor callee: code, TOC anchor, no environment
#   0x20000020  the TOC: an entry for callee's descriptor
#...
Contents of section \.data:
 20000000 10000000 20000020 00000000 00000000 .*
 20000010 10000004 20000020 00000000 00000000 .*
 20000020 20000010( 00000000)?  .*
Contents of section .*
# Both calls share the stub. It leaves r2 alone, so the no-ops stay.
#...
 *14000000:\s+48 00 00 11\s+bl\s+(0x)?14000010( .*)?
.*R_BR.*
 *14000004:\s+60 00 00 00\s+(oril|nop).*
 *14000008:\s+48 00 00 09\s+bl\s+(0x)?14000010( .*)?
.*R_BR.*
 *1400000c:\s+60 00 00 00\s+(oril|nop).*
#...
 *14000010:\s+81 82 00 00\s+(l|lwz)\s+r12,0\(r2\)
\s+1400001[02]: R_TOC\s+callee.*
 *14000014:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *14000018:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400001c:\s+4e 80 04 20\s+bctr.*
#pass
