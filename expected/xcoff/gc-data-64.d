#name: XCOFF64 collection: pointers in data keep a function
#source: gc-data.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# The chain to live is whole. Its code directly follows main's 8 bytes, so dead's is gone.
# All of .data:
#   0x20000000  table, which points to live
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the descriptor live: code, TOC anchor, no environment
#   0x20000038  the TOC: table
#...
Contents of section \.data:
 20000000 00000000 20000020 00000000 10000000 .*
 20000010 00000000 20000038 00000000 00000000 .*
 20000020 00000000 10000008 00000000 20000038 .*
 20000030 00000000 00000000 00000000 20000000 .*
