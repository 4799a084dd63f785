#name: XCOFF32 calls: a needless TOC restore becomes a no-op
#source: call-restore.s
#source: callee.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# No stub has saved r2 in the frame, so the load would fetch rubbish.
#...
 *10000000:\s+48 00 00 0d\s+bl\s+1000000c .*
 *10000004:\s+60 00 00 00\s+(nop|oril).*
#pass
