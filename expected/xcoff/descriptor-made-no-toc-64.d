#name: XCOFF64 descriptors: a made one gets an anchor even without a TOC
#source: no-toc.s --defsym DESCRIPTOR=1
#as: -a64 --defsym WORD=8
#ld: -b64 -e table -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# The empty TOC is at the end of the descriptor.
# All of .data:
#   0x20000000  table
#   0x20000008  the descriptor bare: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 00000000 20000008 00000000 10000000 .*
 20000010 00000000 20000020 00000000 00000000 .*
