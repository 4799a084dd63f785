#name: XCOFF64 TOC: R_TOCU does not carry below 0x8000
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x7fff --defsym SECOND=1
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text

# The byte is at offset 0x7fff, the largest that needs no high half.
#...
 *10000000:\s+3c 62 00 00\s+(addis|cau)\s+r3,r2,0
 *10000004:\s+88 63 7f ff\s+lbz\s+r3,32767\(r3\)
#pass
