#name: XCOFF64 glink: the stub reaches an entry below the anchor
#source: call.s
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x4000 --defsym SECOND=0x8000
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# The TOC is the entry, 0x4000 bytes, and then the anchor with 0x8000 bytes more.
#...
 *10000014:\s+e9 82 bf f8\s+ld\s+r12,-16392\(r2\)
 *10000018:\s+f8 41 00 28\s+(st|stw|std)\s+r2,40\(r1\)
 *1000001c:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *10000020:\s+e8 4c 00 08\s+ld\s+r2,8\(r12\)
 *10000024:\s+7c 09 03 a6\s+mtctr\s+r0
 *10000028:\s+4e 80 04 20\s+bctr.*
#pass
