#name: XCOFF32 glink: a shared object needs no import list
#source: call.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#build-library: callee.so callee.s -- -b32 -shared -bexpall
#ld_after_inputfiles: tmpdir/callee.so
#objdump: -d -j .text

# The library's loader section says what it exports, and its code is not copied in.
#...
 *10000000:\s+48 00 00 0d\s+bl\s+1000000c .*
 *10000004:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
# The stub loads the descriptor's address from the TOC, saves r2 at 20(r1), and takes the code
# address and the new r2 from the descriptor.
#...
 *1000000c:\s+81 82 00 00\s+(l|lwz)\s+r12,0\(r2\)
 *10000010:\s+90 41 00 14\s+(st|stw)\s+r2,20\(r1\)
 *10000014:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *10000018:\s+80 4c 00 04\s+(l|lwz)\s+r2,4\(r12\)
 *1000001c:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000020:\s+4e 80 04 20\s+bctr.*
#pass
