#name: ARM interworking: a conditional bl cannot become blx
#source: callees.s
#source: interwork-arm-conditional.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 10

# A blx with an offset has no condition, so both calls stay bl, with their conditions.
#...
 *30108:\s+1b[0-9a-f]{6}\s+blne\s+.*
 *3010c:\s+0b[0-9a-f]{6}\s+bleq\s+.*
#pass
