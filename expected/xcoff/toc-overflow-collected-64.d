#name: XCOFF64 TOC: collected entries do not count towards overflow
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main tmpdir/filler.o -Ttext=0x10000000 -Tdata=0x20000000
#build-object: filler.o toc-filler.s -- --defsym FILL=0x10000
#objdump: -s -j .data

# Of more than 64 KiB of entries two are used, and they make the whole TOC.
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000028  the TOC
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000028 .*
 20000020 00000000 00000000 00000000 20000000 .*
 20000030 00000000 20000008  .*
