#name: XCOFF32 glink: one stub and one TOC entry for each import
#source: glink-two.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bI:$srcdir/$subdir/functions.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# A stub is 36 bytes with its traceback table. The first and third calls share one.
#...
 *10000000:\s+48 00 00 1d\s+bl\s+1000001c .*
 *10000004:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
 *10000008:\s+48 00 00 39\s+bl\s+10000040 .*
 *1000000c:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
 *10000010:\s+48 00 00 0d\s+bl\s+1000001c .*
 *10000014:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
#...
 *1000001c:\s+81 82 00 00\s+(l|lwz)\s+r12,0\(r2\)
#...
 *10000040:\s+81 82 00 04\s+(l|lwz)\s+r12,4\(r2\)
#pass
