#name: XCOFF32 collection: pointers in data keep a function
#source: gc-data.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# The chain to live is whole. Its code directly follows main's 8 bytes, so dead's is gone.
# All of .data:
#   0x20000000  table, which points to live
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the descriptor live: code, TOC anchor, no environment
#   0x20000028  the TOC: table
#...
Contents of section \.data:
 20000000 20000018 00000000 10000000 20000028 .*
 20000010 00000000 00000000 10000008 20000028 .*
 20000020 00000000 00000000 20000000( 00000000)?  .*
