#name: XCOFF32 glink: the stubs' entries come before the files' own
#source: toc-merged.s
#source: call.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -bI:$srcdir/$subdir/functions.imp -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor other: code, TOC anchor, no environment
#   0x20000020  the descriptor main: code, TOC anchor, no environment
#   0x20000030  the TOC: callee, which the loader fills, and two
#...
Contents of section \.data:
 20000000 00000011 00000000 00000022 00000000 .*
 20000010 10000000 20000030 00000000 00000000 .*
 20000020 10000008 20000030 00000000 00000000 .*
 20000030 00000000 20000008  .*
Contents of section .*
#...
 *10000000:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
#...
 *10000014:\s+81 82 00 00\s+(l|lwz)\s+r12,0\(r2\)
 *10000018:\s+90 41 00 14\s+(st|stw|std)\s+r2,20\(r1\)
 *1000001c:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *10000020:\s+80 4c 00 04\s+(l|lwz)\s+r2,4\(r12\)
 *10000024:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000028:\s+4e 80 04 20\s+bctr.*
#pass
