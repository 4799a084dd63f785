#name: XCOFF32 glink: cror 31,31,31 is a no-op too
#source: glink-cror.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bI:$srcdir/$subdir/functions.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# Older compilers leave this in the slot for the restore.
#...
 *10000000:\s+48 00 00 0d\s+bl\s+1000000c .*
 *10000004:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
#pass
