#name: XCOFF32 glink: the stub uses the program's own entry
#source: glink-pointer.s
#as: -a32 --defsym WORD=4
#ld: -b32 -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the TOC: a number, and the only entry for callee
#...
Contents of section \.data:
 20000000 10000000 20000010 00000000 00000000 .*
 20000010 00000055 00000000  .*
Contents of section .*
#...
 *10000004:\s+80 82 00 04\s+(l|lwz)\s+r4,4\(r2\)
 *10000008:\s+48 00 00 0d\s+bl\s+(0x)?10000014( .*)?
 *1000000c:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
#...
 *10000014:\s+81 82 00 04\s+(l|lwz)\s+r12,4\(r2\)
 *10000018:\s+90 41 00 14\s+(st|stw|std)\s+r2,20\(r1\)
 *1000001c:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *10000020:\s+80 4c 00 04\s+(l|lwz)\s+r2,4\(r12\)
 *10000024:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000028:\s+4e 80 04 20\s+bctr.*
#pass
