#name: XCOFF32 TOC: R_TOCU carries when R_TOCL is negative
#source: toc-large.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-large-filler.s -- --defsym FILL=0x18000
#objdump: -d -j .text

# The first entry is at offset 0x18000. The low half is signed, so that is (2 << 16) - 0x8000.
#...
 *10000000:\s+3c 62 00 02\s+(addis|cau)\s+r3,r2,2
 *10000004:\s+80 63 80 00\s+(l|lwz)\s+r3,-32768\(r3\)
 *10000008:\s+3c 82 00 02\s+(addis|cau)\s+r4,r2,2
 *1000000c:\s+80 84 80 04\s+(l|lwz)\s+r4,-32764\(r4\)
#pass
