#name: XCOFF32 TOC: R_TOCU and R_TOCL reach past 64 KiB
#source: toc-large.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-large-filler.s -- --defsym FILL=0x12340
#objdump: -d -j .text

# The entries are at offsets 0x12340 and 0x12344. XMC_TE entries do not count towards overflow.
#...
 *10000000:\s+3c 62 00 01\s+(addis|cau)\s+r3,r2,1
 *10000004:\s+80 63 23 40\s+(l|lwz)\s+r3,9024\(r3\)
 *10000008:\s+3c 82 00 01\s+(addis|cau)\s+r4,r2,1
 *1000000c:\s+80 84 23 44\s+(l|lwz)\s+r4,9028\(r4\)
#pass
