#name: XCOFF32 far calls: the stub for an import switches TOC
#source: far-call.s --defsym HELPER=1
#as: -a32 --defsym WORD=4
#ld: -b32 -bI:$srcdir/$subdir/functions.imp -e main -T far.ld
#objdump: -sd

# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the TOC: the entries for callee and helper, which glink uses too
#...
Contents of section \.data:
 20000000 10000000 20000010 00000000 00000000 .*
 20000010 00000000 00000000  .*
Contents of section .*
# A stub is 24 bytes. It saves r2 and loads the callee's, so each call is followed by a restore.
#...
 *14000000:\s+48 00 00 11\s+bl\s+(0x)?14000010( .*)?
 *14000004:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
 *14000008:\s+48 00 00 21\s+bl\s+(0x)?14000028( .*)?
 *1400000c:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
#...
 *14000010:\s+81 82 00 00\s+(l|lwz)\s+r12,0\(r2\)
 *14000014:\s+90 41 00 14\s+(st|stw|std)\s+r2,20\(r1\)
 *14000018:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *1400001c:\s+80 4c 00 04\s+(l|lwz)\s+r2,4\(r12\)
 *14000020:\s+7c 09 03 a6\s+mtctr\s+r0
 *14000024:\s+4e 80 04 20\s+bctr.*
 *14000028:\s+81 82 00 04\s+(l|lwz)\s+r12,4\(r2\)
 *1400002c:\s+90 41 00 14\s+(st|stw|std)\s+r2,20\(r1\)
 *14000030:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *14000034:\s+80 4c 00 04\s+(l|lwz)\s+r2,4\(r12\)
 *14000038:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400003c:\s+4e 80 04 20\s+bctr.*
#pass
