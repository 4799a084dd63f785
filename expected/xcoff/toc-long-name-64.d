#name: XCOFF64 TOC: entries with long names merge under --no-keep-memory
#source: toc-long-name.s
#source: long-name.s
#as: -a64 --defsym WORD=8
#ld: -b64 --no-keep-memory -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#build-object: second.o toc-long-name.s
#ld_after_inputfiles: tmpdir/second.o
#objdump: -sd

# The first file's string table is freed before the second is read.
# All of .data:
#   0x20000000  the variable
#   0x20000008  the TOC, of one entry
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 20000000 .*
Contents of section .*
#...
 *10000000:\s+e8 62 00 00\s+ld\s+r3,0\(r2\)
#...
 *10000004:\s+e8 62 00 00\s+ld\s+r3,0\(r2\)
#pass
