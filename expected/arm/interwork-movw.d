#name: ARM interworking: movw carries the Thumb bit
#source: callees.s
#source: interwork-movw.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 20

# The halves of 0x30042 | 1 are 0x0043 and 0x0003.
#...
 *30100:\s+e3001043\s+movw\s+r1, #67(\s.*)?
 *30104:\s+e3401003\s+movt\s+r1, #3(\s.*)?
#pass
