#name: XCOFF64 TOC: R_TOCU and R_TOCL reach past 64 KiB
#source: toc-large.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-large-filler.s -- --defsym FILL=0x12340
#objdump: -d -j .text

# The entries are at offsets 0x12340 and 0x12348. XMC_TE entries do not count towards overflow.
#...
 *10000000:\s+3c 62 00 01\s+(addis|cau)\s+r3,r2,1
 *10000004:\s+e8 63 23 40\s+ld\s+r3,9024\(r3\)
 *10000008:\s+3c 82 00 01\s+(addis|cau)\s+r4,r2,1
 *1000000c:\s+e8 84 23 48\s+ld\s+r4,9032\(r4\)
#pass
