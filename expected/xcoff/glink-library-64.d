#name: XCOFF64 glink: a shared object needs no import list
#source: call.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#build-library: callee.so callee.s -- -b64 -shared -bexpall
#ld_after_inputfiles: tmpdir/callee.so
#objdump: -d -j .text

# The library's loader section says what it exports, and its code is not copied in.
#...
 *10000000:\s+48 00 00 0d\s+bl\s+1000000c .*
 *10000004:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
# The stub loads the descriptor's address from the TOC, saves r2 at 40(r1), and takes the code
# address and the new r2 from the descriptor.
#...
 *1000000c:\s+e9 82 00 00\s+ld\s+r12,0\(r2\)
 *10000010:\s+f8 41 00 28\s+std\s+r2,40\(r1\)
 *10000014:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *10000018:\s+e8 4c 00 08\s+ld\s+r2,8\(r12\)
 *1000001c:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000020:\s+4e 80 04 20\s+bctr.*
#pass
