#name: XCOFF64 glink: cror 31,31,31 is a no-op too
#source: glink-cror.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bI:$srcdir/$subdir/functions.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# Older compilers leave this in the slot for the restore.
#...
 *10000000:\s+48 00 00 0d\s+bl\s+1000000c .*
 *10000004:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
#pass
