#name: ARM interworking: words that point to Thumb code have bit 0 set
#source: callees.s
#source: interwork-pointer.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 30

# R_ARM_ABS32 is S | T, and R_ARM_REL32 is (S | T) - P: 0x30043 - 0x30124.
#...
 *30120:\s+00030021\s+\.word\s+0x00030021
 *30124:\s+ffffff1f\s+\.word\s+0xffffff1f
#pass
