#name: XCOFF64 glink: the stubs' entries come before the files' own
#source: toc-merged.s
#source: call.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor other: code, TOC anchor, no environment
#   0x20000028  the descriptor main: code, TOC anchor, no environment
#   0x20000040  the TOC: callee, which the loader fills, and two
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000040 .*
 20000020 00000000 00000000 00000000 10000008 .*
 20000030 00000000 20000040 00000000 00000000 .*
 20000040 00000000 00000000 00000000 20000008 .*
Contents of section .*
#...
 *10000000:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
#...
 *10000014:\s+e9 82 00 00\s+ld\s+r12,0\(r2\)
 *10000018:\s+f8 41 00 28\s+(st|stw|std)\s+r2,40\(r1\)
 *1000001c:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *10000020:\s+e8 4c 00 08\s+ld\s+r2,8\(r12\)
 *10000024:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000028:\s+4e 80 04 20\s+bctr.*
#pass
