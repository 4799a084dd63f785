#name: XCOFF32 glink: the stub reaches an entry below the anchor
#source: call.s
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x4000 --defsym SECOND=0x8000
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -bI:$srcdir/$subdir/functions.imp -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# The TOC is the entry, 0x4000 bytes, and then the anchor with 0x8000 bytes more.
#...
 *10000014:\s+81 82 bf fc\s+(l|lwz)\s+r12,-16388\(r2\)
 *10000018:\s+90 41 00 14\s+(st|stw|std)\s+r2,20\(r1\)
 *1000001c:\s+80 0c 00 00\s+(l|lwz)\s+r0,0\(r12\)
 *10000020:\s+80 4c 00 04\s+(l|lwz)\s+r2,4\(r12\)
 *10000024:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000028:\s+4e 80 04 20\s+bctr.*
#pass
