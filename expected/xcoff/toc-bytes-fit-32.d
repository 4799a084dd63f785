#name: XCOFF32 TOC: the anchor stays at the start of exactly 32 KiB
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x1 --defsym SECOND=0x7fff
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#nm: -p

# The last byte is at offset 0x7fff.
0*20000000 d TOC
#pass
