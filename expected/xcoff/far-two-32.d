#name: XCOFF32 far calls: each callee has its own stub and entry
#source: far-call.s --defsym HELPER=1
#source: callee.s
#source: helper.s
#as: -a32 --defsym WORD=4
#ld: -b32 -bnogc -s -e main -T far.ld
#objdump: -sd

# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the descriptor callee: code, TOC anchor, no environment
#   0x20000020  the descriptor helper: code, TOC anchor, no environment
#   0x20000030  the TOC: the descriptors of callee and helper
#...
Contents of section \.data:
 20000000 10000000 20000030 00000000 00000000 .*
 20000010 10000004 20000030 00000000 00000000 .*
 20000020 10000008 20000030 00000000 00000000 .*
 20000030 20000010 20000020  .*
Contents of section .*
# A stub is 16 bytes.
#...
 *14000000:\s+48 00 00 11\s+bl\s+(0x)?14000010( .*)?
 *14000004:\s+60 00 00 00\s+(oril|nop).*
 *14000008:\s+48 00 00 19\s+bl\s+(0x)?14000020( .*)?
 *1400000c:\s+60 00 00 00\s+(oril|nop).*
#...
 *14000010:\s+81 82 00 00\s+(l|lwz)\s+r12,0\(r2\)
 *14000014:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *14000018:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400001c:\s+4e 80 04 20\s+bctr.*
 *14000020:\s+81 82 00 04\s+(l|lwz)\s+r12,4\(r2\)
 *14000024:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *14000028:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400002c:\s+4e 80 04 20\s+bctr.*
#pass
