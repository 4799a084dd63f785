#name: XCOFF64 TOC: two files' statics of one name keep an entry each
#source: toc-private.s --defsym VALUE=0x33
#as: -a64 --defsym WORD=8
#ld: -b64 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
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
 20000010 00000000 20000000 00000000 20000008 .*
Contents of section .*
#...
 *10000000:\s+e8 62 00 00\s+ld\s+r3,0\(r2\)
#...
 *10000004:\s+e8 62 00 08\s+ld\s+r3,8\(r2\)
#pass
