#name: XCOFF64 far calls: the stub for an import switches TOC
#source: far-call.s --defsym HELPER=1
#as: -a64 --defsym WORD=8
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -T far.ld
#objdump: -sd

# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the TOC: the entries for callee and helper, which glink uses too
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000018 .*
 20000010 00000000 00000000 00000000 00000000 .*
 20000020 00000000 00000000  .*
Contents of section .*
# A stub is 24 bytes. It saves r2 and loads the callee's, so each call is followed by a restore.
#...
 *14000000:\s+48 00 00 11\s+bl\s+(0x)?14000010( .*)?
 *14000004:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
 *14000008:\s+48 00 00 21\s+bl\s+(0x)?14000028( .*)?
 *1400000c:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
#...
 *14000010:\s+e9 82 00 00\s+ld\s+r12,0\(r2\)
 *14000014:\s+f8 41 00 28\s+(st|stw|std)\s+r2,40\(r1\)
 *14000018:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *1400001c:\s+e8 4c 00 08\s+ld\s+r2,8\(r12\)
 *14000020:\s+7c 09 03 a6\s+mtctr\s+r0
 *14000024:\s+4e 80 04 20\s+bctr.*
 *14000028:\s+e9 82 00 08\s+ld\s+r12,8\(r2\)
 *1400002c:\s+f8 41 00 28\s+(st|stw|std)\s+r2,40\(r1\)
 *14000030:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *14000034:\s+e8 4c 00 08\s+ld\s+r2,8\(r12\)
 *14000038:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400003c:\s+4e 80 04 20\s+bctr.*
#pass
