#name: XCOFF64 TOC: descriptors follow an anchor that has moved
#source: empty.s
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x4000 --defsym SECOND=0x8000
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data --stop-address=0x20000018

# The TOC is 0xc000 bytes from 0x20000018, so the anchor is 0x4000 in.
# The start of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20004018 .*
 20000010 00000000 00000000  .*
