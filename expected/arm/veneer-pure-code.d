#name: ARM veneer: execute-only code gets no literal
#source: veneer-pure-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-m
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# The veneer may not read its own section, so it builds 0x2345679 from the halves 0x5679 and 0x0234.
# 0x30008 - (0x30002 + 4) = 0x2.
#...
 *30002:\s+f000 f801\s+bl\s+30008 .*
#...
 *30008:\s+f245 6c79\s+movw\s+ip, #22137(\s.*)?
 *3000c:\s+f2c0 2c34\s+movt\s+ip, #564(\s.*)?
 *30010:\s+4760\s+bx\s+ip
#pass
