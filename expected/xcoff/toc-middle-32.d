#name: XCOFF32 TOC: the anchor moves into a TOC over 32 KiB
#source: toc-entries.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-filler.s -- --defsym FILL=0xc000
#objdump: -d -j .text
#also-dump: toc-middle-32.nd nm -n

# The TOC is 0xc000 + 8 bytes from 0x20000020. The anchor is 0x8000 before its end, so the last two
# entries have the largest offsets that fit.
#...
 *10000000:\s+80 62 7f f8\s+(l|lwz)\s+r3,32760\(r2\)
 *10000004:\s+80 82 7f fc\s+(l|lwz)\s+r4,32764\(r2\)
#pass
