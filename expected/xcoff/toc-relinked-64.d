#name: XCOFF64 TOC: the output of -r merges with other files
#source: toc-merged.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#build-library: partial.o toc-entries.s -- -b64 -r
#ld_after_inputfiles: tmpdir/partial.o
#objdump: -sd

# The partial link comes second, so two takes offset 0 and its loads swap their offsets.
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor other: code, TOC anchor, no environment
#   0x20000028  the descriptor main: code, TOC anchor, no environment
#   0x20000040  the TOC: two and one
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000040 .*
 20000020 00000000 00000000 00000000 10000008 .*
 20000030 00000000 20000040 00000000 00000000 .*
 20000040 00000000 20000008 00000000 20000000 .*
Contents of section .*
#...
 *10000000:\s+e8 a2 00 00\s+ld\s+r5,0\(r2\)
#...
 *10000008:\s+e8 62 00 08\s+ld\s+r3,8\(r2\)
 *1000000c:\s+e8 82 00 00\s+ld\s+r4,0\(r2\)
#pass
