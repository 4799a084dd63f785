#name: ARM veneer: a Thumb-1 bl reaches only 4 MiB
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv4t
#ld: -static -Ttext=0x30000 --section-start=.far=0x430006
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# Before Thumb-2, J1 and J2 must be 1, so an offset of 4 MiB needs a veneer. On ARMv4T it starts in
# Thumb state and ends with bx.
# 0x30008 - (0x30002 + 4) = 0x2.
#...
 *30002:\s+f000 f801\s+bl\s+30008 .*
#...
 *30008:\s+4778\s+bx\s+pc
 *3000a:.*
 *3000c:\s+e59fc000\s+ldr\s+ip, \[pc\].*
 *30010:\s+e12fff1c\s+bx\s+ip
 *30014:\s+00430007\s+\.word\s+0x00430007
#pass
