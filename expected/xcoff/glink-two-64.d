#name: XCOFF64 glink: one stub and one TOC entry for each import
#source: glink-two.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bI:$srcdir/$subdir/functions.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# A stub is 40 bytes with its traceback table. The first and third calls share one.
#...
 *10000000:\s+48 00 00 1d\s+bl\s+1000001c .*
 *10000004:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
 *10000008:\s+48 00 00 3d\s+bl\s+10000044 .*
 *1000000c:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
 *10000010:\s+48 00 00 0d\s+bl\s+1000001c .*
 *10000014:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
#...
 *1000001c:\s+e9 82 00 00\s+ld\s+r12,0\(r2\)
#...
 *10000044:\s+e9 82 00 08\s+ld\s+r12,8\(r2\)
#pass
