#name: XCOFF64 far calls: each callee has its own stub and entry
#source: far-call.s --defsym HELPER=1
#source: callee.s
#source: helper.s
#as: -a64 --defsym WORD=8
#ld: -b64 -bnogc -s -e main -T far.ld
#objdump: -sd

# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the descriptor callee: code, TOC anchor, no environment
#   0x20000030  the descriptor helper: code, TOC anchor, no environment
#   0x20000048  the TOC: the descriptors of callee and helper
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000048 .*
 20000010 00000000 00000000 00000000 10000004 .*
 20000020 00000000 20000048 00000000 00000000 .*
 20000030 00000000 10000008 00000000 20000048 .*
 20000040 00000000 00000000 00000000 20000018 .*
 20000050 00000000 20000030  .*
Contents of section .*
# A stub is 16 bytes.
#...
 *14000000:\s+48 00 00 11\s+bl\s+(0x)?14000010( .*)?
 *14000004:\s+60 00 00 00\s+(oril|nop).*
 *14000008:\s+48 00 00 19\s+bl\s+(0x)?14000020( .*)?
 *1400000c:\s+60 00 00 00\s+(oril|nop).*
#...
 *14000010:\s+e9 82 00 00\s+ld\s+r12,0\(r2\)
 *14000014:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *14000018:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400001c:\s+4e 80 04 20\s+bctr.*
 *14000020:\s+e9 82 00 08\s+ld\s+r12,8\(r2\)
 *14000024:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *14000028:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400002c:\s+4e 80 04 20\s+bctr.*
#pass
