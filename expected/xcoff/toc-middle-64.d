#name: XCOFF64 TOC: the anchor moves into a TOC over 32 KiB
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-filler.s -- --defsym FILL=0xc000
#objdump: -d -j .text
#also-dump: toc-middle-64.nd nm -n

# The TOC is 0xc000 + 16 bytes from 0x20000028. The anchor is 0x8000 before its end, so the last two
# entries have the largest offsets that fit.
#...
 *10000000:\s+e8 62 7f f0\s+ld\s+r3,32752\(r2\)
 *10000004:\s+e8 82 7f f8\s+ld\s+r4,32760\(r2\)
#pass
