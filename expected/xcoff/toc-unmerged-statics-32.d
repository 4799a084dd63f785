#name: XCOFF32 TOC: two files' statics of one name keep an entry each
#source: toc-private.s --defsym VALUE=0x33
#as: -a32 --defsym WORD=4
#ld: -b32 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#build-object: second.o toc-private.s -- --defsym VALUE=0x44
#ld_after_inputfiles: tmpdir/second.o
#objdump: -sd

# All of .data:
#   0x20000000  the first mine
#   0x20000008  the second mine
#   0x20000010  the TOC
#...
Contents of section \.data:
 20000000 00000033 00000000 00000044 00000000 .*
 20000010 20000000 20000008  .*
Contents of section .*
#...
 *10000000:\s+80 62 00 00\s+(l|lwz)\s+r3,0\(r2\)
#...
 *10000004:\s+80 62 00 04\s+(l|lwz)\s+r3,4\(r2\)
#pass
