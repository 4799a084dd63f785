#name: ARM veneer: ARMv6-M gets Thumb-1 code
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv6s-m
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# A Thumb-1 load cannot name ip or pc, so the veneer borrows r0 and gives it back.
# 0x30008 - (0x30002 + 4) = 0x2.
#...
 *30002:\s+f000 f801\s+bl\s+30008 .*
#...
 *30008:\s+b401\s+push\s+\{r0\}
 *3000a:\s+4802\s+ldr\s+r0, \[pc, #8\].*
 *3000c:\s+4684\s+mov\s+ip, r0
 *3000e:\s+bc01\s+pop\s+\{r0\}
 *30010:\s+4760\s+bx\s+ip
#...
 *30014:\s+02345679\s+\.word\s+0x02345679
#pass
