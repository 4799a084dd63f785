#name: XCOFF32 TOC: the output of -r merges with other files
#source: toc-merged.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#build-library: partial.o toc-entries.s -- -b32 -r
#ld_after_inputfiles: tmpdir/partial.o
#objdump: -sd

# The partial link comes second, so two takes offset 0 and its loads swap their offsets.
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor other: code, TOC anchor, no environment
#   0x20000020  the descriptor main: code, TOC anchor, no environment
#   0x20000030  the TOC: two and one
#...
Contents of section \.data:
 20000000 00000011 00000000 00000022 00000000 .*
 20000010 10000000 20000030 00000000 00000000 .*
 20000020 10000008 20000030 00000000 00000000 .*
 20000030 20000008 20000000  .*
Contents of section .*
#...
 *10000000:\s+80 a2 00 00\s+(l|lwz)\s+r5,0\(r2\)
#...
 *10000008:\s+80 62 00 04\s+(l|lwz)\s+r3,4\(r2\)
 *1000000c:\s+80 82 00 00\s+(l|lwz)\s+r4,0\(r2\)
#pass
