#name: XCOFF64 glink: the stub uses the program's own entry
#source: glink-pointer.s
#as: -a64 --defsym WORD=8
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the TOC: a number, and the only entry for callee
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000018 .*
 20000010 00000000 00000000 00000000 00000055 .*
 20000020 00000000 00000000  .*
Contents of section .*
#...
 *10000004:\s+e8 82 00 08\s+ld\s+r4,8\(r2\)
 *10000008:\s+48 00 00 0d\s+bl\s+(0x)?10000014( .*)?
 *1000000c:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
#...
 *10000014:\s+e9 82 00 08\s+ld\s+r12,8\(r2\)
 *10000018:\s+f8 41 00 28\s+(st|stw|std)\s+r2,40\(r1\)
 *1000001c:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *10000020:\s+e8 4c 00 08\s+ld\s+r2,8\(r12\)
 *10000024:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000028:\s+4e 80 04 20\s+bctr.*
#pass
