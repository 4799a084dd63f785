#name: XCOFF64 TOC: one byte over 64 KiB overflows
#source: toc-bytes.s RUN_OBJCOPY --defsym FIRST=0x8001 --defsym SECOND=0x8000
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#error: \A[^\n]*TOC overflow: 0x10001 > 0x10000; try -mminimal-toc when compiling\n[^\n]*final link failed: file too big\n?\Z

# Offsets run from -0x8000 to 0x7fff.
