#name: XCOFF64 TOC: exactly 64 KiB fits
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-filler.s -- --defsym FILL=0xfff0
#ld_after_inputfiles: tmpdir/filler.o
#objdump: -d -j .text

# The anchor is in the middle, and the first entry has the most negative offset.
#...
 *10000000:\s+e8 62 80 00\s+ld\s+r3,-32768\(r2\)
 *10000004:\s+e8 82 80 08\s+ld\s+r4,-32760\(r2\)
#pass
