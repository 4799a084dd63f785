#name: XCOFF32 TOC: two entries past 64 KiB overflow
#source: toc-entries.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-filler.s -- --defsym FILL=0x10000
#error: TOC overflow: 0x10008 > 0x10000

# No anchor is within a signed 16-bit offset of both ends.
