#name: XCOFF32 TOC: exactly 64 KiB fits
#source: toc-entries.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-filler.s -- --defsym FILL=0xfff8
#ld_after_inputfiles: tmpdir/filler.o
#objdump: -d -j .text

# The anchor is in the middle, and the first entry has the most negative offset.
#...
 *10000000:\s+80 62 80 00\s+(l|lwz)\s+r3,-32768\(r2\)
 *10000004:\s+80 82 80 04\s+(l|lwz)\s+r4,-32764\(r2\)
#pass
