#name: XCOFF32 TOC: one byte over 32 KiB moves the anchor
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x1 --defsym SECOND=0x8000
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#nm: -p

# From the start, the last byte would be at offset 0x8000.
0*20000001 d TOC
#pass
