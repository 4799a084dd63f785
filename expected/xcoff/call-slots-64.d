#name: XCOFF64 calls: only a no-op becomes a restore, and only a restore a no-op
#source: call-slots.s
#source: call-slots-callees.s
#as: -a64 --defsym WORD=8
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# cror 15, 15, 15 is a no-op too. The glink stub follows 0x48 bytes of code.
#...
 *10000000:\s+48 00 00 49\s+bl\s+(0x)?10000048( .*)?
 *10000004:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
# Any other instruction stays.
 *10000008:\s+48 00 00 41\s+bl\s+(0x)?10000048( .*)?
 *1000000c:\s+38 60 00 01\s+(li|lil)\s+r3,1
# ._ptrgl calls through a descriptor, so it changes r2.
 *10000010:\s+48 00 00 31\s+bl\s+(0x)?10000040( .*)?
 *10000014:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
# A weak function of this module keeps r2.
 *10000018:\s+48 00 00 2d\s+bl\s+(0x)?10000044( .*)?
 *1000001c:\s+60 00 00 00\s+(oril|nop).*
 *10000020:\s+48 00 00 25\s+bl\s+(0x)?10000044( .*)?
 *10000024:\s+38 60 00 01\s+(li|lil)\s+r3,1
# ld leaves the slot after a call to a static alone.
 *10000028:\s+48 00 00 15\s+bl\s+(0x)?1000003c( .*)?
 *1000002c:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
# The slot may be the csect's last word, but not another csect's first.
 *10000030:\s+48 00 00 19\s+bl\s+(0x)?10000048( .*)?
 *10000034:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
#...
 *10000038:\s+48 00 00 11\s+bl\s+(0x)?10000048( .*)?
#...
 *1000003c:\s+60 00 00 00\s+(oril|nop).*
#pass
