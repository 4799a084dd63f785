#name: XCOFF64 far calls: the stub reaches the program's entry below the anchor
#source: far-call.s --defsym ENTRY=1
#source: callee.s
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x4000 --defsym SECOND=0x8000
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -bnogc -e main -T far.ld
#xfail-linker: bfd: it takes any negative offset for a TOC overflow
#objdump: -d -j .far

# The TOC is a number, the entry, 0x4000 bytes, and then the anchor with 0x8000 bytes more.
#...
 *14000010:\s+e9 82 bf f8\s+ld\s+r12,-16392\(r2\)
 *14000014:\s+e8 0c 00 00\s+ld\s+r0,0\(r12\)
 *14000018:\s+7c 09 03 a6\s+mtctr\s+r0
 *1400001c:\s+4e 80 04 20\s+bctr.*
#pass
